import type { EngineClient } from "../engine/answers";
import { Workbench } from "../inspector/workbench";
import { opening } from "../lessons/opening";
import { bindAddressBar } from "./address-bar";
import { autosave } from "./autosave";
import { applyColorScheme } from "./color-scheme";
import { Drawer } from "./drawer/drawer";
import { Playground } from "./playground";
import { Toolbar } from "./toolbar/toolbar";

/** How WebAssembly stops short: by a trap, or by running out of stack. */
const TRAPS = ["RuntimeError", "RangeError"];

/** Fills the document with the playground. */
export function startPlayground(client: EngineClient): Promise<void> {
  customElements.define("asm-playground", Playground);
  customElements.define("asm-toolbar", Toolbar);
  customElements.define("asm-drawer", Drawer);

  const bench: Workbench = new Workbench(
    client,
    opening.settings,
    autosave(() =>
      bench.tell({
        message: "This browser cannot keep your draft: its storage is full or blocked. Copy it somewhere safe.",
      }),
    ),
  );

  // Whatever a button set going, the user hears of its failure.
  addEventListener("unhandledrejection", ({ reason }) => {
    if (TRAPS.includes(reason?.name)) bench.fail(reason);
    else bench.tell({ message: `That failed: ${reason?.message}` });
  });

  applyColorScheme();
  document.body.append(Object.assign(new Playground(), { bench }));
  return bindAddressBar(bench);
}
