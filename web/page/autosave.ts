import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { cursorLine } from "../editor/ranges";
import { settingsField, swapsSource } from "../editor/settings";
import { keepDraft } from "../model/drafts";

const SAVE_DELAY_MS = 300;

/** Keeps each source that the user edits as a draft. One that is only opened and read leaves none. */
export function autosave(failed: () => void): Extension {
  let grewFrom = "";
  let unsaved: EditorState | undefined;

  function save() {
    const state = unsaved;
    unsaved = undefined;
    const source = state?.doc.toString();
    if (!state || !source?.trim()) return;
    try {
      keepDraft({ settings: state.field(settingsField), source, line: cursorLine(state) }, grewFrom);
      grewFrom = source;
    } catch {
      failed();
    }
  }

  addEventListener("pagehide", save);
  return EditorView.updateListener.of((update) => {
    if (swapsSource(update)) {
      save();
      grewFrom = update.state.doc.toString();
    } else if (update.docChanged) {
      if (replacesAll(update)) {
        save();
        grewFrom = "";
      }
      if (!unsaved) setTimeout(save, SAVE_DELAY_MS);
      unsaved = update.state;
    }
  });
}

/** To type or paste over everything starts a new draft; it does not erase the old one. */
function replacesAll({ startState: { selection, doc } }: ViewUpdate): boolean {
  return selection.main.from === 0 && selection.main.to === doc.length;
}
