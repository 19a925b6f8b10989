import { hexByte, hexBytes } from "./numbers";

const BYTES_A_ROW = 12;

function asCArray(bytes: Uint8Array): string {
  const rows = Array.from({ length: Math.ceil(bytes.length / BYTES_A_ROW) }, (_, row) => {
    const items = Array.from(
      bytes.subarray(row * BYTES_A_ROW, (row + 1) * BYTES_A_ROW),
      (byte) => `0x${hexByte(byte)},`,
    );
    return `  ${items.join(" ")}\n`;
  });
  return `const unsigned char code[${bytes.length}] = {\n${rows.join("")}};\n`;
}

const asEscapedString = (bytes: Uint8Array): string =>
  `"${Array.from(bytes, (byte) => `\\x${hexByte(byte)}`).join("")}"`;

export const byteFormats: { name: string; write(bytes: Uint8Array): string }[] = [
  { name: "hex", write: hexBytes },
  { name: "a C array", write: asCArray },
  { name: "an escaped string", write: asEscapedString },
];
