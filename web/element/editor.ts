import { startWith } from "../editor/changes";
import type { EngineClient } from "../engine/answers";
import { Workbench } from "../inspector/workbench";
import type { Settings, Snippet } from "../model/snippet";
import type { Surface } from "./surface";

/** The page's editor, in an element. It is a module of its own so that a read-only figure never loads it. */
export class Editor extends Workbench implements Surface {
  constructor(client: EngineClient, settings: Settings, root: ShadowRoot) {
    super(client, settings, [], root);
  }

  load({ settings, source, line }: Snippet & { line: number }): void {
    startWith(this.view, settings, source, line);
    // CodeMirror's own scrolling would move the host's page too.
    this.view.requestMeasure({
      read: ({ state, scrollDOM }) => this.view.lineBlockAt(state.selection.main.head).top - scrollDOM.clientHeight / 2,
      write: (top, { scrollDOM }) => scrollDOM.scrollTo({ top }),
    });
  }

  sourceView() {
    return this.view.dom;
  }

  destroy(): void {
    this.view.destroy();
  }
}
