import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** Tells the service worker which files the page has. */
export const offlineList = (): Plugin => ({
  name: "offline-list",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const files = Object.keys(bundle)
        .filter((file) => file !== "offline.js")
        .sort();
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      const worker = bundle["offline.js"];
      if (worker?.type === "chunk") worker.code = `const SITE = ${JSON.stringify({ version, files })};\n${worker.code}`;
    },
  },
});
