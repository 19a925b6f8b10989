import { EditorState, type Extension, type Line, type Range, type Text } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Vocabulary } from "asmlens";
import { startOfText, type Tokenizer, tokenizer, tokensOf } from "../model/tokens";

/** Only the lines in view are read, and these before them, in case a block comment opens there. */
const LEAD_IN = 60;

/** For a line that is only a comment. */
const remark = Decoration.line({ class: "cm-remark" });

function decorate(doc: Text, next: Tokenizer, from: number, to: number): Range<Decoration>[] {
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(to).number];
  const found: Range<Decoration>[] = [];
  const place = startOfText();
  for (let number = Math.max(1, first - LEAD_IN); number <= last; number++) {
    const line = doc.line(number);
    if (number < first && !line.text.includes("*")) continue;
    const tokens = tokensOf(line.text, next, place).filter(({ text }) => number >= first && text.trim());
    if (tokens.length === 1 && tokens[0]?.kind === "comment") found.push(remark.range(line.from));
    for (const { start, text, kind } of tokens) {
      const at = line.from + start;
      if (kind) found.push(Decoration.mark({ class: `as-${kind}` }).range(at, at + text.length));
    }
  }
  return found;
}

/** The line that holds all of an edit, unless the edit could open or close a block comment. */
function onlyLineEdited({ changes, state: { doc }, startState }: ViewUpdate): Line | undefined {
  const lines: Line[] = [];
  changes.iterChangedRanges((fromBefore, toBefore, from, to) => {
    lines.push(startState.doc.lineAt(fromBefore), startState.doc.lineAt(toBefore), doc.lineAt(from), doc.lineAt(to));
  });
  const isContained = lines.every(({ number, text }) => number === lines[0]?.number && !/\/\*|\*\//.test(text));
  return isContained ? lines.at(-1) : undefined;
}

/** Colours the text, and tells the editor how to comment a line out. */
export function highlighting(next: Tokenizer, comment: string | undefined): Extension {
  const inView = ({ state, viewport }: EditorView) =>
    Decoration.set(decorate(state.doc, next, viewport.from, viewport.to));
  const colours = ViewPlugin.define(
    (view) => ({
      decorations: inView(view),
      update(update: ViewUpdate) {
        if (!update.docChanged && !update.viewportMoved) return;
        const line = update.viewportMoved ? undefined : onlyLineEdited(update);
        const add = line && decorate(update.state.doc, next, line.from, line.to);
        this.decorations = line
          ? this.decorations
              .map(update.changes)
              .update({ filterFrom: line.from, filterTo: line.to, filter: () => false, add })
          : inView(view);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
  return [colours, EditorState.languageData.of(() => [{ commentTokens: { line: comment } }])];
}

export const language = (vocabulary: Vocabulary): Extension =>
  highlighting(tokenizer(vocabulary), vocabulary.comments[0]);
