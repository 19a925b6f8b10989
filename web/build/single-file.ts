import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Replaces the bundle, which must be one script, with a page that holds it. */
export const singleFile = (fileName: string): Plugin => ({
  name: "single-file",
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      for (const [name, output] of Object.entries(bundle)) {
        if (output.type !== "chunk") this.error(`${name} was not inlined`);
        const script = output.code.replace(/<(?=\/script|!--)/gi, "\\x3c");
        const icon = `data:image/svg+xml,${encodeURIComponent(readFileSync("web/style/icon.svg", "utf8"))}`;
        const inlined = `<link rel="icon" href="${icon}"><style>${readFileSync("web/style/page.css", "utf8")}</style><script type="module">${script}</script>`;
        const source = readFileSync("index.html", "utf8").replace(/<link.*<\/script>/s, () => inlined);
        delete bundle[name];
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  },
});
