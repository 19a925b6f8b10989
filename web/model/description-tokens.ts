import type { Tokenizer, TokenKind } from "./tokens";

/** For a description, by shapes alone: a statement's first word, strings with their holes, bits and a loop's variables. */
export const descriptionTokenizer: Tokenizer = (rest, place) => {
  const shapes: [RegExp, TokenKind | null][] = place.inString
    ? [
        [/^<[^<>"]*>/, "directive"],
        [/^("|.[^"<$]*)/, "string"],
      ]
    : [
        [/^\/\/.*/, "comment"],
        [/^"/, "string"],
        [/^\d\w*/, "number"],
        [/^\w[\w-]*/, place.inOperands ? null : "keyword"],
      ];
  place.inOperands ||= /^\S/.test(rest);
  place.inString = place.inString !== rest.startsWith('"');
  for (const [shape, kind] of [[/^\$(\w+|\{[^}]*\})/, "label"] as const, ...shapes]) {
    const length = shape.exec(rest)?.[0].length;
    if (length) return [length, kind];
  }
  return [1, null];
};
