import type { EditorView } from "@codemirror/view";
import { type Listing, listingColumns } from "../editor/listing";
import type { Lines, Row } from "../engine/answers";

/** Lines listed beyond those in view, so that a short scroll needs no new answer. */
const MARGIN = 40;

/** A source of no more lines is listed whole, so that it prints whole. */
const SHORT_SOURCE = 300;

const covers = (outer: Lines, inner: Lines): boolean => outer.first <= inner.first && inner.last <= outer.last;

/** Lines to ask about. A patch goes into the listing that there is; anything else replaces it. */
export interface Wanted extends Lines {
  isPatch: boolean;
}

/** Which lines of a long source have their bytes beside them: those near the view, and for a keystroke only those on screen. */
export class ListedLines {
  listing: Omit<Listing, "cursorLine"> = { first: 1, last: 0, columns: 0, rows: [] };

  readonly #view: EditorView;
  #wordSize = 1;
  #sourceLines = 0;
  /** Unknown after a scroll. */
  #onScreen: Lines | undefined;
  /** The rows off screen are from before the last keystroke. */
  #isPatched = false;

  constructor(view: EditorView) {
    this.#view = view;
  }

  /** The view has moved past the listing, or has another width. */
  get isOutgrown(): boolean {
    return !covers(this.listing, this.#inView(0)) || this.#columns !== this.listing.columns;
  }

  wanted(mayPatch: boolean): Wanted {
    const { lines } = this.#view.state.doc;
    if (mayPatch && this.#onScreen && lines === this.#sourceLines) return { ...this.#onScreen, isPatch: true };
    return { ...this.#inView(lines > SHORT_SOURCE ? MARGIN : SHORT_SOURCE), isPatch: false };
  }

  take({ first, last, isPatch }: Wanted, rows: Row[], wordSize: number): void {
    this.#isPatched = isPatch;
    if (isPatch) {
      const old = this.listing.rows;
      const [above, below] = [old.filter(({ line }) => line < first), old.filter(({ line }) => line > last)];
      this.listing = { ...this.listing, rows: [...above, ...rows, ...below] };
      return;
    }
    this.#wordSize = wordSize;
    this.#sourceLines = this.#view.state.doc.lines;
    this.listing = { first, last, rows, columns: this.#columns };
    this.#view.requestMeasure({ read: () => this.#measureScreen() });
  }

  clear(): void {
    this.listing = { ...this.listing, first: 1, last: 0, rows: [] };
    this.#sourceLines = 0;
  }

  /** Returns whether the scroll may have brought old rows on screen. */
  scrolled(): boolean {
    this.#onScreen = undefined;
    return this.#isPatched;
  }

  get #columns(): number {
    return listingColumns(this.#view, this.#wordSize);
  }

  #inView(margin: number): Lines {
    const { viewport, state } = this.#view;
    return {
      first: Math.max(1, state.doc.lineAt(viewport.from).number - margin),
      last: Math.min(state.doc.lines, state.doc.lineAt(viewport.to).number + margin),
    };
  }

  #measureScreen(): void {
    const view = this.#view;
    const { scrollTop, clientHeight } = view.scrollDOM;
    const lineAt = (height: number) => view.state.doc.lineAt(view.lineBlockAtHeight(height).from).number;
    const lines = { first: Math.max(1, lineAt(scrollTop) - 1), last: lineAt(scrollTop + clientHeight) };
    this.#onScreen = covers(this.listing, lines) ? lines : undefined;
  }
}
