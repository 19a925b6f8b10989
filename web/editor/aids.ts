import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { keymap } from "@codemirror/view";
import type { Workbench } from "../workbench";
import { completion } from "./completion";
import { hover } from "./hover";

export const search = (): Extension => keymap.of(searchKeymap);

/** What only someone at work in the editor needs, and so is fetched when the pointer or the focus first comes there. */
export const aids = (bench: Workbench): Extension => [
  completion(() => ({
    vocabulary: bench.vocabulary,
    symbols: bench.report?.symbols ?? [],
    forms: () => bench.forms(),
  })),
  hover((line) => bench.settled().then(() => (bench.current ? bench.engine.explain(line) : undefined))),
  search(),
];
