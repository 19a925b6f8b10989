import { type Extension, RangeSet } from "@codemirror/state";
import { EditorView, GutterMarker, gutter } from "@codemirror/view";
import { type Listing, showListing } from "./listing";
import { answeredRanges } from "./ranges";

const LANES = 4;

interface Arrow {
  from: number;
  to: number;
  top: number;
  bottom: number;
  /** It starts on the cursor's line. */
  current: boolean;
  lane: number;
}

/** Short arrows take the inner lanes. Those with one target may share a lane; any that finds none is left out. */
function route({ rows, cursorLine }: Listing): Arrow[] {
  const wanted = rows.flatMap(({ line: from, pieces }) => {
    const targets = pieces.flatMap((piece) => ("targetLine" in piece && piece.targetLine ? [piece.targetLine] : []));
    return [...new Set(targets)].map((to) => ({ from, to, top: Math.min(from, to), bottom: Math.max(from, to) }));
  });
  const routed: Arrow[] = [];
  for (const arrow of wanted.sort((a, b) => a.bottom - a.top - (b.bottom - b.top))) {
    const crossed = routed.filter(
      ({ top, bottom, to }) => to !== arrow.to && top <= arrow.bottom && arrow.top <= bottom,
    );
    const free = [...Array(LANES).keys()].find((lane) => crossed.every((other) => other.lane !== lane));
    const current = arrow.from === cursorLine;
    if (free !== undefined || current) routed.push({ ...arrow, current, lane: free ?? LANES });
  }
  return routed.sort((a, b) => Number(a.current) - Number(b.current));
}

/** The stretches of arrows that pass one line, each as the classes that draw it. */
class ArrowMarker extends GutterMarker {
  readonly arrows: Arrow[];
  readonly line: number;

  constructor(arrows: Arrow[], line: number) {
    super();
    this.arrows = arrows.filter(({ top, bottom }) => top <= line && line <= bottom);
    this.line = line;
  }

  override eq(other: ArrowMarker): boolean {
    const isSame = ({ from, to, lane, current }: Arrow, index: number) => {
      const theirs = other.arrows[index];
      return from === theirs?.from && to === theirs.to && lane === theirs.lane && current === theirs.current;
    };
    return this.line === other.line && this.arrows.length === other.arrows.length && this.arrows.every(isSame);
  }

  override toDOM(): Node {
    const element = document.createElement("div");
    for (const { top, bottom, to, current, lane } of this.arrows) {
      const stretch = element.appendChild(document.createElement("span"));
      stretch.className = "cm-arrow";
      stretch.classList.toggle("cm-top", this.line === top);
      stretch.classList.toggle("cm-bottom", this.line === bottom);
      stretch.classList.toggle("cm-head", this.line === to);
      stretch.classList.toggle("cm-current", current);
      stretch.style.setProperty("--lane", String(lane));
    }
    return element;
  }
}

const markers = answeredRanges(showListing, (listing, doc) => {
  const arrows = route(listing);
  const lines = Array.from({ length: listing.last - listing.first + 1 }, (_, index) => listing.first + index);
  const passed = lines.map((line) => new ArrowMarker(arrows, line)).filter((marker) => marker.arrows.length > 0);
  return RangeSet.of(passed.map((marker) => marker.range(doc.line(marker.line).from)));
});

/** Arrows run on past a message that stands under a line. */
function belowLine(view: EditorView, position: number): GutterMarker | null {
  const { from } = view.state.doc.lineAt(position);
  const marker = view.state.field(markers).iter(from);
  return marker.value && marker.from === from ? new ArrowMarker(marker.value.arrows, marker.value.line + 0.5) : null;
}

const STROKE = "1.5px solid";

/** Joins each branch to its label. */
export const arrows = (): Extension => [
  markers,
  gutter({
    class: "cm-arrows",
    side: "after",
    markers: (view) => view.state.field(markers),
    widgetMarker: (view, _, block) => belowLine(view, block.from),
  }),
  EditorView.baseTheme({
    ".cm-arrows": { width: "2.7em" },
    ".cm-arrows .cm-gutterElement": { position: "relative" },
    ".cm-arrow": {
      position: "absolute",
      inset: "0 auto 0 0.4em",
      width: "calc(0.7em + var(--lane) * 0.32em)",
      borderRight: STROKE,
      color: "var(--stroke)",
    },
    ".cm-arrow.cm-current": { color: "var(--open)" },
    ".cm-arrow.cm-top": { top: "0.5lh", borderTop: STROKE, borderTopRightRadius: "4px" },
    ".cm-arrow.cm-bottom": { height: "0.5lh", borderBottom: STROKE, borderBottomRightRadius: "4px" },
    ".cm-arrow.cm-top.cm-bottom": { top: "0.3lh", height: "0.4lh" },
    ".cm-head::before": {
      content: '""',
      position: "absolute",
      left: "1px",
      bottom: "-0.75px",
      width: "0.36em",
      height: "0.36em",
      borderLeft: STROKE,
      borderBottom: STROKE,
      transform: "translateY(50%) rotate(45deg)",
    },
    ".cm-head.cm-top::before": { top: "-0.75px", transform: "translateY(-50%) rotate(45deg)" },
  }),
];
