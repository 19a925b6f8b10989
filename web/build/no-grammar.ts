// CodeMirror's commands and completion import its parsing machinery, 13 KB compressed, to ask about the syntax tree.
// Our editors have no grammar, so the build puts this in its place: the same answers that it gives for plain text.
import { countColumn, type EditorState, Facet } from "@codemirror/state";

const UNIT = "  ";

export const indentUnit = Facet.define({ combine: () => UNIT });
export const getIndentUnit = (): number => UNIT.length;
export const indentString = (_: EditorState, columns: number): string => " ".repeat(columns);

/** With no rule to follow, a new line takes the indentation of the line before. */
export const getIndentation = () => null;

export class IndentContext {
  readonly #state: EditorState;

  constructor(state: EditorState) {
    this.#state = state;
  }

  lineIndent(position: number): number {
    const { text } = this.#state.doc.lineAt(position);
    return countColumn(text, this.#state.tabSize, text.search(/\S|$/));
  }
}

const EMPTY_NODE = { parent: null, childBefore: () => null, childAfter: () => null };

export const syntaxTree = () => ({ resolveInner: () => EMPTY_NODE });
export const matchBrackets = () => null;
export const NodeProp = {};
