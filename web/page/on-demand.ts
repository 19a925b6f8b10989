import type { Workbench } from "../inspector/workbench";
import type { Part } from "./part";

/** The parts of the page that a first visit does not need. */
const MODULES = {
  decode: () => import("./dialogs/decode-dialog"),
  definition: () => import("./dialogs/definition-dialog"),
  description: () => import("./description-pane"),
  embed: () => import("./dialogs/embed-dialog"),
  figure: () => import("./dialogs/figure-dialog"),
  forms: () => import("./dialogs/forms-dialog"),
  practice: () => import("./practice-view"),
};

type Name = keyof typeof MODULES;
type PartCalled<Called extends Name> = InstanceType<Awaited<ReturnType<(typeof MODULES)[Called]>>["default"]>;

export type DialogName = Exclude<Name, "description" | "practice">;

const made = new Map<Name, Promise<Part>>();

/** Each is fetched, defined as `<asm-NAME>` and made once. */
export function onDemand<Called extends Name>(name: Called, bench: Workbench): Promise<PartCalled<Called>> {
  const make = async () => {
    const { default: Made } = await MODULES[name]();
    customElements.define(`asm-${name}`, Made);
    return Object.assign(new Made(), { bench });
  };
  if (!made.has(name)) made.set(name, make());
  return made.get(name) as Promise<PartCalled<Called>>;
}
