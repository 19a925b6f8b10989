import type { Vocabulary } from "asmlens";

/** A mnemonic, register, directive or symbol. */
export const WORD = /[%.]?[\p{L}_][\p{L}\d_.$]*/u;
const WORD_AHEAD = new RegExp(`^${WORD.source}`, "u");

/** These are CodeMirror's names for them. */
export type TokenKind = "comment" | "string" | "number" | "labelName" | "variableName" | "keyword" | "meta";

/** Where the reading has got to. The caller clears `inOperands` at the start of each line. */
export interface Place {
  inBlockComment: boolean;
  inOperands: boolean;
}

/** Reads the first token of the rest of a line, by the target's own words. It is for the eye only; the engine does the parsing. */
export function tokenizer({ comments, registers, directives }: Vocabulary) {
  const registerNames = new Set(registers.map((name) => name.toLowerCase()));
  const directiveNames = new Set(directives.map((name) => name.toLowerCase()));

  function wordKind(word: string, after: string, place: Place): TokenKind {
    if (place.inOperands && registerNames.has(word)) return "variableName";
    // A word that leads on to an operand is no label: a mnemonic after its prefix, a size, a shift.
    if (place.inOperands) return /^\s+([\w%$[(]|#\d)/.test(after) ? "keyword" : "labelName";
    place.inOperands = true;
    return directiveNames.has(word) || word.startsWith(".") ? "meta" : "keyword";
  }

  return (rest: string, place: Place): [length: number, kind: TokenKind | null] => {
    const ahead = (pattern: RegExp) => pattern.exec(rest)?.[0].length ?? 0;
    if (place.inBlockComment || rest.startsWith("/*")) {
      const end = rest.indexOf("*/", place.inBlockComment ? 0 : 2);
      place.inBlockComment = end < 0;
      return [end < 0 ? rest.length : end + 2, "comment"];
    }
    const space = ahead(/^\s+/);
    if (space) return [space, null];
    if (comments.some((start) => rest.startsWith(start))) return [rest.length, "comment"];
    const string = ahead(/^"(\\.|[^"\\])*"?|^'(\\.|.)'/);
    if (string) return [string, "string"];
    const label = place.inOperands ? 0 : ahead(/^[\p{L}\d_.$]+:/u);
    if (label) return [label, "labelName"];
    const number = ahead(/^[#$]?-?\d\w*/);
    if (number) return [number, "number"];
    const word = ahead(WORD_AHEAD);
    if (word) return [word, wordKind(rest.slice(0, word).toLowerCase(), rest.slice(word), place)];
    if (rest.startsWith(";")) place.inOperands = false;
    return [1, null];
  };
}
