import { expect, test } from "@playwright/test";
import { readMachineCode, type WordShape } from "../../../web/model/machine-code";
import { hexBytes } from "../../../web/model/numbers";

const BYTES: WordShape = { wordSize: 1, bigEndian: false };
const HALFWORDS: WordShape = { wordSize: 2, bigEndian: false };
const WORDS: WordShape = { wordSize: 4, bigEndian: false };
const BIG_WORDS: WordShape = { wordSize: 4, bigEndian: true };

/** What was pasted, and the likeliest bytes. */
const PASTES: [form: string, WordShape, text: string, bytes: string | undefined][] = [
  ["spaced bytes", WORDS, "13 05 A0 00", "13 05 a0 00"],
  ["an unbroken run", WORDS, "1305a00067800000", "13 05 a0 00 67 80 00 00"],
  ["escapes", BYTES, 'code = b"\\x90\\xc3";', "90 c3"],
  ["a C array", WORDS, "char code[4] = {\n 0x13, 0x5, /* li */ 0xa0, 0x00,\n};", "13 05 a0 00"],
  ["a word", WORDS, "0x00a00513", "13 05 a0 00"],
  ["a word without its leading zeros", WORDS, "0xa00513", "13 05 a0 00"],
  ["a big-endian word", BIG_WORDS, "0x24020001", "24 02 00 01"],
  ["halfwords", HALFWORDS, "f44f 727a", "4f f4 7a 72"],
  ["two halfwords as one number", HALFWORDS, "0xf44f727a", "4f f4 7a 72"],
  [
    "objdump's words",
    WORDS,
    "00000000 <f>:\n   0:\t00a00513          \tli\ta0,10\n   4:\t8082 \tret",
    "13 05 a0 00 82 80",
  ],
  ["objdump's halfwords", HALFWORDS, " 8000:\tf44f 727a \tmov.w\tr2, #1000", "4f f4 7a 72"],
  ["objdump's bytes", BYTES, "a.o: file format elf64\n  0:\td8 c1    \tfadd %st(1)\n  2:\tc3  \tret", "d8 c1 c3"],
  ["xxd", WORDS, "00000000: 1305 a000 6162 6364    ....abcd", "13 05 a0 00 61 62 63 64"],
  ["hexdump -C", WORDS, "00000000  13 05 a0 00    |....|\n00000004", "13 05 a0 00"],
  ["gdb's words", WORDS, "0x1000 <main>:\t0x00a00513\t0x00008067", "13 05 a0 00 67 80 00 00"],
  ["binary split by field", WORDS, "000000001010 00000 000 01010 0010011", "13 05 a0 00"],
  ["binary octets", BYTES, "10010000 11000011", "90 c3"],
  ["hex that is all ones and zeros", BYTES, "00 01 10 11", "00 01 10 11"],
  ["half a byte", BYTES, "90 c", undefined],
  ["a dump with rows left out", BYTES, "00000000  90 90  |..|\n*\n00000040  c3  |.|", undefined],
  ["a string with letters among its escapes", BYTES, '"\\x90hi"', undefined],
  ["assembly", WORDS, "add a0, a1, a2", undefined],
  ["assembly with numeric labels", BYTES, "1: dec %eax\n2: fadd %st(1)\njnz 1b", undefined],
];

for (const [form, shape, text, bytes] of PASTES) {
  test(`${bytes ? "reads" : "refuses"} ${form}`, () => {
    const [likeliest] = readMachineCode(text, shape);
    expect(likeliest && hexBytes(likeliest.bytes)).toBe(bytes);
  });
}
