import type { EditorState, Extension } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import { editsDescription, settingsField, snippetOf, swapsSource } from "../editor/settings";
import { keepDraft } from "../model/drafts";
import { whenQuiet } from "./when-quiet";

/** Keeps each source or description that the user edits as a draft. One that is only opened and read leaves none. */
export function autosave(failed: () => void): Extension {
  let grewFrom: EditorState | undefined;
  let unsaved: EditorState | undefined;

  function save() {
    const state = unsaved;
    unsaved = undefined;
    const draft = state && snippetOf(state);
    if (!draft || !(draft.source.trim() || draft.settings.description?.trim())) return;
    if (keepDraft(draft, grewFrom && snippetOf(grewFrom))) grewFrom = state;
    else failed();
  }

  const saveSoon = whenQuiet(save);
  addEventListener("pagehide", save);
  return EditorView.updateListener.of((update) => {
    const [was, is] = [update.startState, update.state].map((state) => state.field(settingsField).description);
    if (swapsSource(update) || (was !== is && !editsDescription(update))) {
      save();
      grewFrom = update.state;
    } else if (update.docChanged || was !== is) {
      if (update.docChanged ? replacesAll(update) : editsDescription(update) === "all") {
        save();
        grewFrom = undefined;
      }
      unsaved = update.state;
      saveSoon();
    }
  });
}

/** To type or paste over everything starts a new draft; it does not erase the old one. */
export function replacesAll({ startState: { selection, doc } }: ViewUpdate): boolean {
  return selection.main.from === 0 && selection.main.to === doc.length;
}
