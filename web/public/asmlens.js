// Defines <asm-lens> from a classic script tag, and upgrades the page's marked code blocks.
// `data-blocks` is a selector for further blocks, and the tag's other `data-` attributes become theirs.
(async ({ src, dataset: { blocks, ...attributes } }) => {
  const { upgradeBlocks } = await import(new URL("element.js", src));
  if (document.readyState === "loading") await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  upgradeBlocks({ blocks, attributes });
})(document.currentScript);
