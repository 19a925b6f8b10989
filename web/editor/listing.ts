import { type Extension, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { render } from "lit";
import type { Row } from "../engine/engine";
import { listingRow, type PrintedRow, print } from "../panels/listing";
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
    render(this.rows.map(listingRow), element);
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
    },
    ".cm-listing": { minWidth: "var(--listing)" },

    // A comment or a message has no bytes beside it, so it may run on under the listing.
    ".cm-line.cm-remark, .cm-message": { marginRight: "calc(-1 * var(--listing))" },
    ".cm-gutters-after": { pointerEvents: "none" },
    ".cm-listing .listed": { pointerEvents: "auto" },
  }),
];
