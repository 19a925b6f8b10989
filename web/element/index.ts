import { AsmLens } from "./asm-lens";

export { upgradeBlocks } from "./blocks";

/** Does nothing where there is no document, as when a site generator imports it. */
export function defineElement(playground: URL): void {
  AsmLens.playground = playground;
  if (globalThis.customElements && !customElements.get("asm-lens")) customElements.define("asm-lens", AsmLens);
}
