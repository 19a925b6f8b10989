import type { Explained, Field, Part } from "asmlens";
import { css, html, nothing } from "lit";
import { hasBit } from "../model/numbers";
import { prose } from "./prose";
import { hueOfField } from "./spot";
import type { Story } from "./story";

interface Bit {
  digit: string;
  /** Within its word. */
  number: number;
  position: number;
}

/** What is drawn as one box: a field, or as much of it as lies in one word. */
interface Box {
  field: Field;
  index: number;
  bits: Bit[];
}

interface Word {
  title: string;
  hex: string;
  boxes: Box[];
}

/** A part that is stored as several words is drawn as those words, each numbered from 0, as manuals do. */
function wordsOf({ fields }: Explained, part: Part, partIndex: number): Word[] {
  const width = 8 * part.wordSize;
  const count = part.size / part.wordSize;
  return Array.from({ length: count }, (_, word) => {
    const lowest = (count - 1 - word) * width;
    const boxes = fields.map((field, index) => {
      const bits = field.positions.map((position, at) => ({
        digit: field.bits.charAt(at),
        number: field.high - at - lowest,
        position,
      }));
      return { field, index, bits: bits.filter(({ number }) => number >= 0 && number < width) };
    });
    return {
      title: count === 1 ? part.name : `${part.wordSize === 2 ? "Halfword" : "Word"} ${word + 1}`,
      hex: part.hex.slice((word * width) / 4, ((word + 1) * width) / 4),
      boxes: boxes.filter(({ field, bits }) => field.part === partIndex && bits.length > 0),
    };
  });
}

/** Whether the bit is one that the linker has yet to fill in. */
export const isOpen = ({ fixups }: Explained, position: number): boolean =>
  fixups.some(({ outcome, mask }) => outcome === "relocation" && hasBit(mask, position));

function bit({ instruction, flip }: Story, word: Word, { field }: Box, { digit, number, position }: Bit) {
  const open = isOpen(instruction, position);
  const first = position === instruction.fields[0]?.positions[0];
  return html`<button
    class="bit ${open ? "open" : ""}"
    data-position=${position}
    tabindex=${first ? 0 : -1}
    aria-label="${digit}: bit ${number} of ${word.title}, in ${field.name}${open ? ", left for the linker" : ""}"
    aria-disabled=${!flip}
    @click=${() => flip?.(position)}
  >${digit}</button>`;
}

/* Styles are set as a property, because a strict content security policy refuses the attribute. */
function box(story: Story, word: Word, box: Box) {
  const { field, index, bits } = box;
  // A wide field may wrap, but only between bytes.
  const octets = Map.groupBy(bits, ({ number }) => (bits.length > 12 ? number >> 3 : 0));
  return html`
    <div
      class="field ${hueOfField(field)} ${story.lit.fields.has(index) ? "lit" : ""}"
      part="field"
      .style=${`--bits: ${bits.length}`}
      data-field=${index}
    >
      <div class="numbers" aria-hidden="true">
        <span>${bits[0]?.number}</span>${bits.length > 1 ? html`<span>${bits.at(-1)?.number}</span>` : nothing}
      </div>
      <div class="bits">
        ${Array.from(octets.values(), (octet) => html`<span>${octet.map((one) => bit(story, word, box, one))}</span>`)}
      </div>
      <div class="name">${field.name}</div>
      <div class="reading">${prose(field.reading)}</div>
    </div>
  `;
}

/** The bits are one stop for Tab; the arrow keys move among them. */
function moveFocus(event: KeyboardEvent) {
  const bits = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>(".bit")];
  const from = bits.indexOf(event.target as HTMLElement);
  const to = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: bits.length - 1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  bits[to]?.focus();
}

export function diagram(story: Story) {
  const words = story.instruction.parts.flatMap((part, index) => wordsOf(story.instruction, part, index));
  const title = ({ title, hex }: Word) => html`<div class="word-title"><span>${title}</span><code>${hex}</code></div>`;
  return html`
    <div class="diagram" part="diagram" role="toolbar" aria-label="Bits" @keydown=${moveFocus}>
      ${words.map(
        (word) => html`
          <div class="word" .style=${`--word-bits: ${4 * word.hex.length}`}>
            ${words.length > 1 ? title(word) : nothing}
            <div class="fields">${word.boxes.map((one) => box(story, word, one))}</div>
          </div>
        `,
      )}
    </div>
  `;
}

/* A box is at least as wide as its bits and its longest word, so no label can overlap or be cut. Rows then fill out. */
export const diagramStyles = css`
  .diagram { --cell: 1.1em; display: flex; flex-wrap: wrap; gap: 0.8em 0.75em; }
  .word { flex: auto; max-width: min(100%, var(--word-bits) * 2.5em); }
  .word-title {
    display: flex;
    justify-content: space-between;
    gap: 1em;
    margin-bottom: 0.2em;
    padding: 0 0.15em;
    border-bottom: 1px solid var(--rule);
    font-size: 0.9em;
    span { color: var(--faint); }
    code { font-size: 1.05em; font-weight: 700; }
  }
  .fields { display: flex; flex-wrap: wrap; gap: 0.5em 2px; }
  .field { flex: var(--bits) 0 auto; width: calc(var(--bits) * var(--cell)); min-width: min-content; max-width: 100%; text-align: center; }
  .numbers {
    display: flex;
    justify-content: space-between;
    padding: 0 0.15em;
    color: var(--faint);
    font: 0.72em / 1.6 var(--mono);
    span:only-child { margin: auto; }
  }
  .bits {
    display: flex;
    flex-wrap: wrap;
    border-radius: 0.3em;
    background: var(--wash);
    color: var(--hue);
    span { display: flex; flex: auto; }
  }
  .lit > .bits { background: var(--hue); color: var(--paper); }
  .bit {
    flex: auto;
    min-width: calc(var(--cell) - 1px);
    border-radius: 0.3em;
    font: 600 1.05em / 2.4 var(--mono);
    text-align: center;
    &:hover, &:focus-visible { outline: none; box-shadow: inset 0 0 0 2px var(--hue), inset 0 0 0 3.5px var(--paper); }
    &[aria-disabled="true"] { cursor: default; }
    &.open { font-weight: 400; text-decoration: underline dotted 2px; text-underline-offset: 0.3em; }
    @media (forced-colors: active) { border: 1px solid; &:focus-visible { outline: 2px solid; } }
  }
  .field .name, .field .reading { padding: 0 0.15em; font-size: 0.8em; line-height: 1.3; }
  .field .name { margin-top: 0.35em; color: var(--hue); font-weight: 650; }
  .field .reading { min-height: 1lh; color: var(--faint); }
`;
