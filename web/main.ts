import { EngineClient } from "./engine/client";
import { lessons } from "./examples/lessons";
import { bindAddressBar, followLink } from "./page/address-bar";
import { autosave } from "./page/autosave";
import { applyColorScheme } from "./page/color-scheme";
import { DecodeDialog } from "./page/decode-dialog";
import { Drawer } from "./page/drawer";
import { FormsDialog } from "./page/forms-dialog";
import { Playground } from "./page/playground";
import { Toolbar } from "./page/toolbar";
import { Workbench } from "./workbench";

customElements.define("asm-playground", Playground);
customElements.define("asm-toolbar", Toolbar);
customElements.define("asm-drawer", Drawer);
customElements.define("asm-decode", DecodeDialog);
customElements.define("asm-forms", FormsDialog);

const bench: Workbench = new Workbench(
  new EngineClient(),
  lessons[0].settings,
  autosave(() => bench.tell({ message: "This browser has no room to keep your draft. Copy it somewhere safe." })),
);

// Whatever a button set going, the user hears of its failure.
addEventListener("unhandledrejection", ({ reason }) => bench.tell({ message: `That failed: ${reason?.message}` }));

applyColorScheme();
document.body.append(Object.assign(new Playground(), { bench }));
bindAddressBar(bench);
followLink(bench, location.hash);
