import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Vocabulary } from "asmlens";
import { type Place, tokenizer } from "../model/tokens";

export function language(vocabulary: Vocabulary): Extension {
  const { comments } = vocabulary;
  const next = tokenizer(vocabulary);

  function token(stream: StringStream, place: Place): string | null {
    if (stream.sol()) place.inOperands = false;
    const [length, kind] = next(stream.string.slice(stream.pos), place);
    stream.pos += length;
    return kind;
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
