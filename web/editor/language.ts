import { EditorState, type Extension, type Range } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Vocabulary } from "asmlens";
import { type Tokenizer, tokenizer, tokensOf } from "../model/tokens";

/** Only the lines in view are read, and these before them, in case a block comment opens there. */
const LEAD_IN = 60;

/** For a line that is only a comment. */
const remark = Decoration.line({ class: "cm-remark" });

function decorate({ state: { doc }, viewport }: EditorView, next: Tokenizer) {
  const [first, last] = [doc.lineAt(viewport.from).number, doc.lineAt(viewport.to).number];
  const found: Range<Decoration>[] = [];
  const place = { inBlockComment: false, inOperands: false, inString: false };
  for (let number = Math.max(1, first - LEAD_IN); number <= last; number++) {
    const { text, from } = doc.line(number);
    if (number < first && !text.includes("*")) continue;
    const tokens = tokensOf(text, next, place).filter(({ text }) => text.trim());
    if (tokens.length === 1 && tokens[0]?.kind === "comment") found.push(remark.range(from));
    for (const { start, text, kind } of tokens) {
      if (kind) found.push(Decoration.mark({ class: `as-${kind}` }).range(from + start, from + start + text.length));
    }
  }
  return Decoration.set(found);
}

/** Colours the text, and tells the editor how to comment a line out. */
export const highlighting = (next: Tokenizer, comment: string | undefined): Extension => [
  ViewPlugin.define(
    (view) => ({
      decorations: decorate(view, next),
      update({ docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.decorations = decorate(view, next);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  ),
  EditorState.languageData.of(() => [{ commentTokens: { line: comment } }]),
];

export const language = (vocabulary: Vocabulary): Extension =>
  highlighting(tokenizer(vocabulary), vocabulary.comments[0]);
