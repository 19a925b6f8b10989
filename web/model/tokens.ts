import type { Vocabulary } from "asmlens";

/** A mnemonic, register, directive or symbol. */
export const WORD = /[%$.]?[\p{L}_][\p{L}\d_.$]*/u;
const WORD_AHEAD = new RegExp(`^${WORD.source}`, "u");

export type TokenKind = "comment" | "string" | "number" | "label" | "register" | "keyword" | "directive";

/** Where the reading has got to. Only a block comment runs on to the next line. */
export interface Place {
  inBlockComment: boolean;
  inOperands: boolean;
  inString: boolean;
}

export const startOfText = (): Place => ({ inBlockComment: false, inOperands: false, inString: false });

/** Reads the first token of the rest of a line. It is for the eye only; the engine does the parsing. */
export type Tokenizer = (rest: string, place: Place) => [length: number, kind: TokenKind | null];

/** Nobody reads colours further along a line than this. */
const LONGEST_LINE = 2000;

export function tokensOf(line: string, next: Tokenizer, place: Place) {
  const tokens: { start: number; text: string; kind: TokenKind | null }[] = [];
  place.inOperands = place.inString = false;
  for (let start = 0; start < line.length; ) {
    const [length, kind] = start < LONGEST_LINE ? next(line.slice(start), place) : [line.length, null];
    tokens.push({ start, text: line.slice(start, start + length), kind });
    start += length;
  }
  return tokens;
}

/** For a source, by the target's own words. */
export function tokenizer({ comments, registers, directives }: Vocabulary): Tokenizer {
  const registerNames = new Set(registers.map((name) => name.toLowerCase()));
  const directiveNames = new Set(directives.map((name) => name.toLowerCase()));
  const wordAt = (text: string) => WORD_AHEAD.exec(text)?.[0].toLowerCase() ?? "";

  function wordKind(word: string, after: string, place: Place): TokenKind {
    if (place.inOperands && registerNames.has(word)) return "register";
    // A word that leads on to an operand is no label: a mnemonic after its prefix, a size, a shift.
    if (place.inOperands) return /^\s+([\w%$[(]|#\d)/.test(after) ? "keyword" : "label";
    const isDirective = directiveNames.has(word) || word.startsWith(".");
    // Some syntaxes put no colon after a label: `count dw 0`.
    if (!isDirective && /^\s/.test(after) && directiveNames.has(wordAt(after.trimStart()))) return "label";
    place.inOperands = true;
    return isDirective ? "directive" : "keyword";
  }

  return (rest, place) => {
    const ahead = (pattern: RegExp) => pattern.exec(rest)?.[0].length ?? 0;
    if (place.inBlockComment || rest.startsWith("/*")) {
      const end = rest.indexOf("*/", place.inBlockComment ? 0 : 2);
      place.inBlockComment = end < 0;
      return [end < 0 ? rest.length : end + 2, "comment"];
    }
    const space = ahead(/^\s+/);
    if (space) return [space, null];
    if (comments.some((start) => rest.startsWith(start))) return [rest.length, "comment"];
    const string = ahead(/^"(\\.|[^"\\])*"?|^'(\\.|[^'\\])*'/);
    if (string) return [string, "string"];
    const label = place.inOperands ? 0 : ahead(/^[\p{L}\d_.$]+:/u);
    if (label) return [label, "label"];
    const number = ahead(/^[#$]?-?\d\w*/);
    if (number) return [number, registerNames.has(rest.slice(0, number)) ? "register" : "number"];
    const word = ahead(WORD_AHEAD);
    if (word) return [word, wordKind(wordAt(rest), rest.slice(word), place)];
    if (rest.startsWith(";")) place.inOperands = false;
    return [1, null];
  };
}
