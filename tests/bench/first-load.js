import { brotliCompressSync } from "node:zlib";

/**
 * Each file that a first visit fetches before its example is explained, with its size in bytes under brotli at quality 11.
 * @param {import("@playwright/test").Page} page
 * @param {string} address
 * @param {RegExp} [ignored] Addresses to leave out.
 */
export async function firstLoad(page, address, ignored) {
  /** @type {string[]} */
  const fetched = [];
  page.context().on("request", (request) => fetched.push(request.url()));
  await page.goto(address);
  await page.locator(".statement").waitFor();
  const measured = [...new Set(fetched)]
    .filter((url) => !ignored?.test(url))
    .map(async (url) => ({
      name: url.replace(/.*\//, "") || "index.html",
      size: brotliCompressSync(await (await page.request.get(url)).body()).length,
    }));
  return (await Promise.all(measured)).sort((a, b) => b.size - a.size);
}
