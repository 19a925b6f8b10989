import type { ViewUpdate } from "@codemirror/view";
import { cursorLine } from "./ranges";
import { editsDescription, settingsField, swapsSource } from "./settings";

/** How long after the last keystroke a faulty line counts as finished. */
const PAUSE_MS = 900;

/** Whether the user is in the middle of typing. */
export class Typing {
  readonly #paused: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(paused: () => void) {
    this.#paused = paused;
  }

  get active(): boolean {
    return this.#timer !== undefined;
  }

  set active(active: boolean) {
    clearTimeout(this.#timer);
    this.#timer = active ? setTimeout(() => this.#pause(), PAUSE_MS) : undefined;
  }

  #pause(): void {
    this.#timer = undefined;
    this.#paused();
  }
}

export type Gesture = "typed" | "moved" | "replaced";

/** What the user did, if it was anything that the engine must hear of. */
export function gestureOf(update: ViewUpdate): Gesture | undefined {
  const { state, startState, docChanged, transactions } = update;
  if (editsDescription(update)) return "typed";
  if (reconfigures(update) || swapsSource(update)) return "replaced";
  if (!docChanged) return cursorLine(state) === cursorLine(startState) ? undefined : "moved";
  const typed = transactions.some(
    (edit) => edit.isUserEvent("delete") || (edit.isUserEvent("input") && !edit.isUserEvent("input.paste")),
  );
  return typed && state.doc.length > 0 ? "typed" : "replaced";
}

export const reconfigures = ({ state, startState }: ViewUpdate): boolean =>
  state.field(settingsField) !== startState.field(settingsField);
