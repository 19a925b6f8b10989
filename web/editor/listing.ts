import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import type { Data, Instruction } from "asmlens";
import { html, render } from "lit";
import type { Row } from "../engine/engine";
import { hexAddress, hexBytes } from "../model/numbers";
import { answeredRanges } from "./ranges";

export interface Listing {
  rows: Row[];
  /** The lines that were asked for. */
  first: number;
  last: number;
  cursorLine: number;
  /** Characters of hex that fit beside a line. */
  columns: number;
}

export const showListing = StateEffect.define<Listing>();

/** Where an instruction is one word, that word; where it is bytes, as many as the editor has room for. */
export function listingColumns(view: EditorView, wordSize: number): number {
  const characters = view.dom.clientWidth / view.defaultCharacterWidth;
  if (wordSize > 1) return "0000 0000".length;
  return 3 * (characters > 92 ? 8 : characters > 66 ? 6 : 3) - 1;
}

interface PrintedRow {
  address: string;
  digits: string;
  /** Hex digits under `digits`. One that is not 0 marks a digit that waits for the linker. */
  open: string;
}

function printInstruction({ address, words, openWords }: Instruction, columns: number): PrintedRow[] {
  const perRow = Math.max(1, Math.floor((columns + 1) / ((words[0]?.length ?? 0) + 1)));
  return Array.from({ length: Math.ceil(words.length / perRow) }, (_, row) => ({
    address: row === 0 ? hexAddress(address) : "",
    digits: words.slice(row * perRow, (row + 1) * perRow).join(" "),
    open: openWords.slice(row * perRow, (row + 1) * perRow).join(" "),
  }));
}

function printData({ address, bytes, size }: Data, columns: number): PrintedRow[] {
  const perRow = Math.floor((columns + 1) / 3);
  const shown = bytes.subarray(0, size > 2 * perRow ? perRow - 1 : size);
  const items = [...hexBytes(shown).split(" "), ...(shown.length < size ? ["…"] : [])];
  return Array.from({ length: Math.ceil(items.length / perRow) }, (_, row) => ({
    address: row === 0 ? hexAddress(address) : "",
    digits: items.slice(row * perRow, (row + 1) * perRow).join(" "),
    open: "",
  }));
}

function print({ pieces, omitted }: Row, columns: number): PrintedRow[] {
  const rows = pieces.flatMap((piece) =>
    "words" in piece ? printInstruction(piece, columns) : printData(piece, columns),
  );
  return omitted > 0 ? [...rows, { address: "", digits: `+${omitted}`, open: "" }] : rows;
}

function markOpenDigits({ digits, open }: PrintedRow) {
  const runs = open.match(/[1-9a-f]+|[0 ]+/g) ?? [];
  let end = 0;
  const marked = runs.map((run) => {
    end += run.length;
    const text = digits.slice(end - run.length, end);
    return /[1-9a-f]/.test(run) ? html`<span class="cm-open" title="Left for the linker">${text}</span>` : text;
  });
  return [marked, digits.slice(end)];
}

class ListingMarker extends GutterMarker {
  readonly rows: PrintedRow[];

  constructor(rows: PrintedRow[]) {
    super();
    this.rows = rows;
  }

  override eq(other: ListingMarker): boolean {
    return JSON.stringify(this.rows) === JSON.stringify(other.rows);
  }

  override toDOM(): Node {
    const element = document.createElement("div");
    const row = (row: PrintedRow) =>
      html`<div class="cm-row"><span class="cm-address">${row.address}</span><span class="cm-hex">${markOpenDigits(row)}</span></div>`;
    render(this.rows.map(row), element);
    return element;
  }
}

const markers = answeredRanges(showListing, ({ rows, columns }, doc) =>
  RangeSet.of(rows.map((row) => new ListingMarker(print(row, columns)).range(doc.line(row.line).from))),
);

/** A line grows to hold the rows beside it. */
const heights = answeredRanges(showListing, ({ rows, columns }, doc) =>
  Decoration.set(
    rows.flatMap((row) => {
      const { length } = print(row, columns);
      const tall = Decoration.line({ attributes: { style: `min-height: ${length}lh` } });
      return length > 1 ? [tall.range(doc.line(row.line).from)] : [];
    }),
  ),
);

const columns = StateField.define<number>({
  create: () => 0,
  update: (columns, { effects }) => effects.find((effect) => effect.is(showListing))?.value.columns ?? columns,
  provide: (field) => EditorView.editorAttributes.from(field, (columns) => ({ style: `--columns: ${columns}` })),
});

/** Each line's address and bytes, beside it. */
export const listing = (): Extension => [
  markers,
  heights,
  columns,
  EditorView.decorations.from(heights),
  gutter({
    class: "cm-listing",
    side: "after",
    markers: (view) => view.state.field(markers),
    domEventHandlers: {
      click(view, { from }) {
        view.dispatch({ selection: { anchor: from } });
        return true;
      },
    },
  }),
  EditorView.baseTheme({
    ".cm-scroller": { "--listing": "calc(var(--columns) * 1ch + 6.5ch)" },
    "@container (width < 30em)": {
      ".cm-scroller": { "--listing": "calc(var(--columns) * 1ch + 1ch)" },
      ".cm-address": { display: "none" },
    },
    ".cm-listing": { minWidth: "var(--listing)" },
    ".cm-row": { display: "flex", justifyContent: "end", gap: "1.5ch", paddingLeft: "1ch", whiteSpace: "pre" },
    ".cm-address": { color: "var(--faint)" },
    ".cm-hex": { width: "calc(var(--columns) * 1ch)", color: "var(--ink)" },
    ".cm-open": { color: "var(--open)", textDecoration: "underline dotted 2px", textUnderlineOffset: "0.25em" },

    // A comment or a message has no bytes beside it, so it may run on under the listing.
    ".cm-line.cm-remark, .cm-message": { marginRight: "calc(-1 * var(--listing))" },
    ".cm-gutters-after": { pointerEvents: "none" },
    ".cm-listing .cm-row": { pointerEvents: "auto" },
  }),
];
