import type { Section } from "asmlens";
import { css, html, nothing } from "lit";
import type { Workbench } from "../../inspector/workbench";
import { counted, hexAddress, hexBytes } from "../../model/numbers";
import { stripedByte } from "../../panels/bytes";
import { litBy } from "../../panels/spot";
import { enteredValue } from "../part";

const ROW = 16;
export const PAGE = 16 * ROW;

function sectionPicker(bench: Workbench, sections: Section[]) {
  const option = ({ name, size }: Section) =>
    html`<option value=${name} .selected=${name === bench.section?.name}>${name}, ${counted(size, "byte")}</option>`;
  return html`
    <select class="pill" aria-label="Section" @change=${(event: Event) => bench.showSection(enteredValue(event))}>
      ${sections.map(option)}
    </select>
  `;
}

function pager(page: number, pages: number, turnTo: (page: number) => void) {
  return html`
    <button class="pill" @click=${() => turnTo((page + pages - 1) % pages)}>Previous</button>
    <span class="quiet">page ${page + 1} of ${pages}</span>
    <button class="pill" @click=${() => turnTo((page + 1) % pages)}>Next</button>
  `;
}

/** One page of a section, with the current instruction's bytes in their colours. */
export function hexDump(bench: Workbench, wantedPage: number, turnTo: (page: number) => void) {
  const { section, instruction, held, spot } = bench;
  if (!section) return html`<p class="quiet">No bytes yet.</p>`;
  const { bytes = new Uint8Array(), address } = section;
  const addressUnit = bench.vocabulary?.addressUnit ?? 1;
  const pages = Math.ceil(bytes.length / PAGE);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));
  const story =
    !held && instruction?.section === section.name ? { instruction, lit: litBy(spot, instruction) } : undefined;

  const [first, size] = [story?.instruction.offset ?? 0, story?.instruction.bytes.length ?? 0];

  // Plain bytes are one piece of text, because a keystroke may move them all.
  const row = (start: number) => {
    const end = Math.min(start + ROW, bytes.length);
    const [from, to] = [first, first + size].map((offset) => Math.min(Math.max(offset, start), end)) as [
      number,
      number,
    ];
    const striped = Array.from(
      { length: to - from },
      (_, index) => html`${story && stripedByte(story, from + index - first)} `,
    );
    const [before, after] = [bytes.subarray(start, from), bytes.subarray(to, end)].map((plain) => hexBytes(plain));
    const place = hexAddress(BigInt(address) + BigInt(start / addressUnit));
    return html`<div class="dump-row"><span class="quiet">${place}</span> ${before} ${striped}${after}</div>`;
  };
  const rows = Math.ceil(Math.min(PAGE, bytes.length - page * PAGE) / ROW);
  const sections = bench.report?.sections.filter(({ size }) => size > 0) ?? [];
  return html`
    <div class="dump-controls">
      ${sections.length > 1 ? sectionPicker(bench, sections) : nothing} ${pages > 1 ? pager(page, pages, turnTo) : nothing}
    </div>
    <div class="dump mono">${Array.from({ length: rows }, (_, index) => row(page * PAGE + index * ROW))}</div>
    ${section.bytes ? nothing : html`<p class="quiet">This section only reserves ${counted(section.size, "byte")}.</p>`}
  `;
}

export const hexDumpStyles = css`
  .dump-controls { display: flex; flex-wrap: wrap; gap: 0.6em; align-items: baseline; }
  .dump-controls:has(*) { margin-bottom: 0.4em; }
  .dump-controls select { max-width: 100%; background: var(--paper); }
  .dump { font-size: min(0.93em, 3.2cqi); line-height: 1.75; white-space: nowrap; word-spacing: -0.4ch; }
  @container (width > 34em) { .dump { word-spacing: normal; } }
  .dump-row > .quiet { margin-right: 0.7ch; }
  .dump .byte { margin: 0 -0.3ch; }
`;
