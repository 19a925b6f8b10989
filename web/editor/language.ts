import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Vocabulary } from "asmlens";

/** A mnemonic, register, directive or symbol. */
export const WORD = /[%.]?[\p{L}_][\p{L}\d_.$]*/u;
const WORD_AHEAD = new RegExp(`^${WORD.source}`, "u");

interface Place {
  inBlockComment: boolean;
  inOperands: boolean;
}

/** Highlighting from the target's own words. It is for the eye only; the engine does the parsing. */
export function language({ comments, registers, directives }: Vocabulary): Extension {
  const registerNames = new Set(registers.map((name) => name.toLowerCase()));
  const directiveNames = new Set(directives.map((name) => name.toLowerCase()));

  function token(stream: StringStream, place: Place): string | null {
    if (stream.sol()) place.inOperands = false;
    if (place.inBlockComment || stream.match("/*")) {
      place.inBlockComment = !stream.match(/^.*?\*\//);
      if (place.inBlockComment) stream.skipToEnd();
      return "comment";
    }
    if (stream.eatSpace()) return null;
    if (comments.some((start) => stream.match(start))) {
      stream.skipToEnd();
      return "comment";
    }
    if (stream.match(/^"(\\.|[^"\\])*"?/) || stream.match(/^'(\\.|.)'/)) return "string";
    if (!place.inOperands && stream.match(/^[\p{L}\d_.$]+:/u)) return "labelName";
    if (stream.match(/^[#$]?-?\d\w*/)) return "number";
    if (!stream.match(WORD_AHEAD)) {
      if (stream.next() === ";") place.inOperands = false;
      return null;
    }
    const word = stream.current().toLowerCase();
    if (place.inOperands && registerNames.has(word)) return "variableName";
    // A word that leads on to an operand is no label: a mnemonic after its prefix, a size, a shift.
    if (place.inOperands) return stream.match(/^\s+([\w%$[(]|#\d)/, false) ? "keyword" : "labelName";
    place.inOperands = true;
    return directiveNames.has(word) || word.startsWith(".") ? "meta" : "keyword";
  }

  const syntax = StreamLanguage.define<Place>({
    startState: () => ({ inBlockComment: false, inOperands: false }),
    token,
    languageData: { commentTokens: { line: comments[0] } },
  });
  return [syntax, remarks(comments)];
}

/** Gives a class to each line in view that is only a comment. */
function remarks(comments: string[]): Extension {
  const remark = Decoration.line({ class: "cm-remark" });
  return EditorView.decorations.of(({ state: { doc }, viewport }) => {
    const found: Range<Decoration>[] = [];
    for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
      const { text, from } = doc.line(number);
      if (comments.some((start) => text.trimStart().startsWith(start))) found.push(remark.range(from));
    }
    return Decoration.set(found);
  });
}

export const highlighting = (): Extension =>
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, color: "var(--faint)", fontStyle: "italic" },
      { tag: tags.keyword, fontWeight: "700" },
      { tag: tags.labelName, color: "var(--label)" },
      { tag: tags.meta, color: "var(--directive)" },
      { tag: tags.variableName, color: "var(--register)" },
      { tag: [tags.number, tags.string], color: "var(--literal)" },
    ]),
  );
