import type { Vocabulary } from "asmlens";
import { sameBytes } from "./numbers";

/** One way to take pasted digits as bytes. */
export interface Reading {
  radix: 2 | 16;
  /** `words` are numbers, high digit first, as a manual or a disassembler prints them. */
  order: "memory" | "words";
  bytes: Uint8Array;
}

export type WordShape = Pick<Vocabulary, "wordSize" | "bigEndian">;

/** The ways to read hex or binary as people paste it, likeliest first. None if the text is neither. */
export function readMachineCode(text: string, shape: WordShape): Reading[] {
  const binary = readBinary(text, shape);
  const hex = readHex(text, shape);
  const readings = looksBinary(text, shape) ? [...binary, ...hex] : [...hex, ...binary];
  return readings.filter(
    ({ bytes }, index) => bytes.length > 0 && readings.findIndex((other) => sameBytes(other.bytes, bytes)) === index,
  );
}

/** `01 10` and `00100011` are hex too; what is split by field, or into several octets, is not. */
function looksBinary(text: string, { wordSize }: WordShape): boolean {
  const groups = text.trim().split(/[\s,|_]+/);
  if (groups.every(({ length }) => length === 8)) return groups.length > 1 || wordSize === 1;
  return groups.some(({ length }) => length !== 2);
}

function readBinary(text: string, shape: WordShape): Reading[] {
  const lines = text.split("\n").map((line) => line.replace(/\b0b(?=[01])/g, "").replace(/[\s,|_]/g, ""));
  if (!lines.every((digits) => /^([01]{8})*$/.test(digits))) return [];
  const groups = lines.map((digits) => splitDigits(digits, 8, 2));
  return [inOrder(groups, 2, "words", shape), inOrder(groups, 2, "memory", shape)];
}

function readHex(text: string, shape: WordShape): Reading[] {
  const escapes = text.match(/\\x[\da-f]{2}/gi);
  if (escapes) {
    const rest = (text.match(/"[^"]*"|'[^']*'/g)?.join("") ?? text).replace(/\\x[\da-f]{2}|["'\s]/gi, "");
    return rest ? [] : [inOrder([splitDigits(escapes.join("").replace(/\\x/gi, ""), 2, 16)], 16, "memory", shape)];
  }
  const dump = readDump(text);
  const tokens = dump?.tokens ?? listed(text);
  if (!tokens.every((token) => /^(0x[\da-f]+|([\da-f]{2})+)$/i.test(token))) return [];

  const groups = tokens.map((token) => splitDigits(wholeBytes(token, shape), 2, 16));
  const wordLike = tokens.some((token) => /^0x/i.test(token)) || groups.every(({ length }) => length <= 4);
  const readings = [inOrder(groups, 16, "words", shape), inOrder(groups, 16, "memory", shape)];
  return wordLike && !dump?.inMemoryOrder ? readings : readings.reverse();
}

/** The items of a C array, or else whatever stands between spaces and commas. */
function listed(text: string): string[] {
  const bare = text.replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, " ");
  const items = /\{(.*)\}/s.exec(bare)?.[1] ?? /^\s*\[(.*)\]\s*$/s.exec(bare)?.[1] ?? bare;
  return items.split(/[\s,]+/).filter(Boolean);
}

/** A number may have lost its leading zeros: `0xa00513` is a whole word. */
function wholeBytes(token: string, { wordSize }: WordShape): string {
  const digits = token.replace(/^0x/i, "");
  if (digits === token || digits.length === 4) return digits;
  const unit = digits.length <= 2 ? 2 : 2 * wordSize;
  return digits.padStart(Math.ceil(digits.length / unit) * unit, "0");
}

/** As objdump, gdb and xxd print it. */
const ADDRESS_WITH_COLON = /^\s*(?:=> )?(?:0x)?([\da-f]+)(?: <[^>]*>)?:\s+(\S.*)$/i;
/** As `hexdump -C` prints it. */
const ADDRESS_BEFORE_BYTES = /^\s*(?:00[\da-f]{2,}|[\da-f]{4,}(?=\s\s))((?:\s+[\da-f]{2})+)\s*(?:\|.*\|)?\s*$/i;
/** A file's or a function's name, the closing address, or nothing. */
const HEADING = /^\s*[\da-f]*\s*$|:\s*$|file format/i;

/** The digits of a dump, without its addresses, headings and right-hand column. */
function readDump(text: string): { tokens: string[]; inMemoryOrder: boolean } | undefined {
  const lines = text.split(/\r?\n/).filter((line) => !HEADING.test(line));
  const rows = lines.flatMap((line) => {
    const bytes = ADDRESS_BEFORE_BYTES.exec(line)?.[1];
    if (bytes) return [{ tokens: bytes.trim().split(/\s+/), inMemoryOrder: true }];
    const [, address, columns] = ADDRESS_WITH_COLON.exec(line) ?? [];
    if (!address || !columns) return [];
    if (columns.startsWith("0x")) return [{ tokens: columns.trim().split(/\s+/), inMemoryOrder: false }];
    const digits = /^([\da-f]{2})+( ([\da-f]{2})+)*(?=\s|$)/i.exec(columns)?.[0];
    if (!digits) return [];
    // xxd groups bytes in pairs that look like halfwords. Its right-hand column has one character a byte.
    const rightColumn = columns.slice(digits.length).trim();
    const fromXxd = address.length >= 7 && !line.includes("\t") && 2 * rightColumn.length <= digits.length;
    return [{ tokens: digits.split(" "), inMemoryOrder: fromXxd }];
  });
  // A few lines of assembly may look like a dump by chance: `1: fadd %st(1)`.
  if (2 * rows.length <= lines.length) return undefined;
  // A lone star stands for rows that the dump left out.
  if (/^\*\s*$/m.test(text)) return { tokens: [], inMemoryOrder: true };
  return { tokens: rows.flatMap(({ tokens }) => tokens), inMemoryOrder: rows.every((row) => row.inMemoryOrder) };
}

function splitDigits(digits: string, perByte: number, radix: number): number[] {
  return Array.from({ length: digits.length / perByte }, (_, index) =>
    Number.parseInt(digits.slice(index * perByte, (index + 1) * perByte), radix),
  );
}

function inOrder(groups: number[][], radix: Reading["radix"], order: Reading["order"], shape: WordShape): Reading {
  const swap = order === "words" && !shape.bigEndian;
  const bytes = Uint8Array.from(groups.flatMap((group) => (swap ? reverseEachWord(group, shape.wordSize) : group)));
  return { radix, order: sameBytes(bytes, Uint8Array.from(groups.flat())) ? "memory" : order, bytes };
}

function reverseEachWord(bytes: number[], wordSize: number): number[] {
  return Array.from({ length: Math.ceil(bytes.length / wordSize) }, (_, word) =>
    bytes.slice(word * wordSize, (word + 1) * wordSize).reverse(),
  ).flat();
}
