import type { Explained } from "asmlens";
import { css, html } from "lit";
import { hexByte } from "../model/numbers";
import { hueOfField } from "./spot";
import type { Story } from "./story";

const HIGH_BIT_FIRST = [7, 6, 5, 4, 3, 2, 1, 0];

function hueOfBit({ fields }: Explained, position: number): string {
  const field = fields.find(({ positions }) => positions.includes(position));
  return field ? hueOfField(field) : "";
}

/** One of the instruction's bytes, over a stripe in the colours of its eight bits. */
export function stripedByte({ instruction, lit }: Story, index: number) {
  const stripe = HIGH_BIT_FIRST.map((bit) => html`<i class=${hueOfBit(instruction, 8 * index + bit)}></i>`);
  return html`<span class="byte ${lit.bytes.has(index) ? "lit" : ""}" data-byte=${index}>${hexByte(instruction.bytes[index] ?? 0)}<span class="stripe">${stripe}</span></span>`;
}

export const byteStyles = css`
  .byte {
    position: relative;
    display: inline-block;
    padding: 0 0.3ch;
    border-radius: 0.2em;
    font-weight: 700;
    line-height: 1.3;
    &.lit { background: var(--ink); color: var(--paper); }
  }
  .stripe {
    position: absolute;
    inset: auto 1px -2px;
    display: flex;
    height: 3px;
    i { flex: 1; background: var(--hue); }
    .hue-opcode { background: var(--rule); }
  }
`;
