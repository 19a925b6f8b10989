// Measures the built page in Chromium: its first load, and the time from a keystroke to the updated panels.
// After `cargo xtask build`: CHROMIUM=$(which chromium) node tests/bench/page.js
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { firstLoad } from "./first-load.js";

const LINES = [1_000, 10_000, 100_000];
const [WARM_UP, KEYSTROKES] = [10, 100];

const TYPED_ON = "addq $1, %r15";

/** A quick typist's. */
const GAP_MS = 150;

/**
 * gcc's output over and over, with its labels numbered anew each time, and in the middle the line that is typed on.
 * @param {number} lines
 */
function source(lines) {
  const sample = readFileSync("tests/browser/hundred-lines.s", "utf8");
  const labels = Array.from(sample.matchAll(/^([\w.]+):/gm), ([, name = ""]) => name.replace(".", "\\."));
  const named = new RegExp(`(?<![\\w.])(${labels.join("|")})\\b`, "g");
  const copies = Array.from({ length: lines / 100 }, (_, copy) => sample.replace(named, `$1_${copy}`));
  return copies.toSpliced(copies.length / 2, 0, `\t.text\n\t${TYPED_ON}\n`).join("");
}

/**
 * Runs in the page. Both times start at the key's own time stamp, and end when the change has been laid out.
 * `echo` is for the character in the editor, and `panels` for the first answer that takes it in.
 */
function watch() {
  const root = /** @type {ShadowRoot} */ (document.querySelector("asm-playground")?.shadowRoot);
  /** @type {Record<string, number[]>} */
  const times = { echo: [], panels: [] };
  for (const [name, selector] of Object.entries({ echo: ".cm-activeLine", panels: ".statement" })) {
    /** @type {{ stamp: number, text: string }[]} */
    let waiting = [];
    const pressed = (/** @type {KeyboardEvent} */ { key, timeStamp }) =>
      key.length === 1 && waiting.push({ stamp: timeStamp, text: `$1${key},` });
    addEventListener("keydown", pressed, true);
    const observer = new MutationObserver(() => {
      const shown = root.querySelector(selector);
      const done = waiting.findLastIndex(({ text }) => shown?.textContent.includes(text)) + 1;
      if (done > 0) shown?.getBoundingClientRect();
      times[name]?.push(...waiting.slice(0, done).map(({ stamp }) => performance.now() - stamp));
      waiting = waiting.slice(done);
    });
    observer.observe(root, { subtree: true, childList: true, characterData: true });
  }
  return times;
}

/**
 * @param {import("@playwright/test").Page} page
 * @param {number} lines
 */
async function typeInto(page, lines) {
  const text = source(lines);
  const editor = page.getByRole("textbox");
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await editor.press("ControlOrMeta+v");
  await page.locator(".listed").first().waitFor();
  await page.locator("[aria-autocomplete]").waitFor();
  await editor.press("ControlOrMeta+Alt+g");
  await page.keyboard.type(`${text.slice(0, text.indexOf(TYPED_ON)).split("\n").length}:8\n`);
  await page.locator(".statement", { hasText: TYPED_ON }).waitFor();
  await editor.press("0");
  const times = await page.evaluateHandle(watch);
  for (let stroke = 0; stroke < WARM_UP + KEYSTROKES; stroke++) {
    // Each digit replaces the last, so that the instruction stays valid.
    await page.keyboard.press("Shift+ArrowLeft");
    await page.waitForTimeout(GAP_MS);
    await page.keyboard.press(String(1 + (stroke % 9)));
  }
  await page.waitForFunction(
    ([times, count]) => times.panels?.length === count,
    /** @type {const} */ ([times, WARM_UP + KEYSTROKES]),
  );
  return times.jsonValue();
}

/** @param {number[]} times */
function summary(times = []) {
  const sorted = times.slice(WARM_UP).sort((a, b) => a - b);
  return [0.5, 0.95].map((share) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1).padStart(8)).join("");
}

const server = await preview({ preview: { port: 0 }, logLevel: "error" });
const address = server.resolvedUrls?.local[0] ?? "";
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const newPage = () =>
  browser.newPage({
    viewport: { width: 1340, height: 900 },
    serviceWorkers: "block",
    permissions: ["clipboard-write", "clipboard-read"],
  });

const files = await firstLoad(await newPage(), address);
console.log("The page's first load: KB, compressed by brotli at quality 11");
const total = { name: "All", size: files.reduce((sum, { size }) => sum + size, 0) };
for (const { name, size } of [total, ...files.slice(0, 5)])
  console.log(name.padEnd(32), (size / 1000).toFixed(1).padStart(7));

console.log(`\nMilliseconds from a keystroke, over ${KEYSTROKES} of them, in Chromium ${browser.version()}`);
console.log(
  `${"".padEnd(8)}${"To the panels".padStart(16)}${"To its echo".padStart(16)}\nLines     median    95th  median    95th`,
);
for (const lines of LINES) {
  const page = await newPage();
  await page.goto(`${address}#target=x86-64&code=`);
  const { panels, echo } = await typeInto(page, lines);
  console.log(String(lines).padEnd(8) + summary(panels) + summary(echo));
  await page.close();
}
await Promise.all([browser.close(), server.close()]);
