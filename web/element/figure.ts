import { css, html, nothing, render } from "lit";
import { LocalClient } from "../engine/engine";
import type { Inspector } from "../inspector";
import { writeLink } from "../model/link";
import { nameOf, type Snippet } from "../model/snippet";
import { explanationStyles } from "../panels/explanation";
import { lineView, lineViewStyles } from "../panels/line";
import { listingStyles } from "../panels/listing";
import { notice, noticeStyles } from "../panels/notice";
import { problemStyles } from "../panels/problem";
import { spotUnder } from "../panels/spot";
import type { Sheet } from "../practice/sheet";
import { basics, theme } from "../theme";
import { fetchDescription } from "./fetched";
import { Reader, readerStyles } from "./reader";

/** What the element's attributes and text ask for. */
export interface Order {
  snippet: Snippet;
  /** The address of a description, which takes the place of the one in the settings. */
  isa: string | null;
  panels: string[];
  readonly: boolean;
  dark: boolean;
  playground: URL;
}

/** An inspector that can show its own source. */
export interface Surface extends Inspector {
  /** Shows another snippet. That is no edit of the reader's. */
  load(snippet: Snippet & { line: number }): void;
  sourceView(): unknown;
  destroy(): void;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The inside of an `<asm-lens>`: the page's own panels, under an editor or a listing. */
export class Figure {
  readonly #root: ShadowRoot;
  readonly #edited: (snippet: Snippet) => void;
  readonly #client = new LocalClient();
  readonly #frame = Object.assign(document.createElement("div"), { className: "frame", hidden: true });
  #bench: Surface;
  #order: Order | undefined;
  #sheet: Sheet | undefined;
  #loading = false;
  #fragment = "";

  constructor(root: ShadowRoot, edited: (snippet: Snippet) => void) {
    this.#root = root;
    this.#edited = edited;
    this.#bench = this.#follow(new Reader(this.#client.remote));
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, ...STYLES.flatMap(({ styleSheet }) => styleSheet ?? [])];
    root.append(this.#frame);
    this.#frame.part.add("frame");
    // Documentation sites take `s`, `/` and the arrows for their own shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      this.#frame.addEventListener(type, (event) => event.stopPropagation());
    }
    for (const type of ["pointermove", "focusin"]) {
      this.#frame.addEventListener(type, (event) => this.#bench.point(spotUnder(event)));
    }
    for (const type of ["pointerleave", "focusout"]) this.#frame.addEventListener(type, () => this.#bench.point(null));
  }

  get bench(): Inspector {
    return this.#bench;
  }

  /** What the reader has changed stays, unless the order changes that same thing. */
  async show(order: Order): Promise<void> {
    if (order.isa) order.snippet.settings.description = await fetchDescription(order.isa);
    const [asked, was, now] = [order.snippet, this.#order?.snippet, this.#bench.snippet];
    const keepsSource = asked.source === now.source;
    const settings = same(asked.settings, was?.settings) ? now.settings : asked.settings;
    const line = was && keepsSource && asked.line === was.line ? now.line : asked.line;
    const editable = !order.readonly && !asked.practice && order.panels.includes("source");
    const swaps = editable === this.#bench instanceof Reader;

    if (swaps || !keepsSource || settings !== now.settings || line !== now.line) {
      const { remote } = this.#client;
      const [editor] = await Promise.all([editable ? import("./editor") : null, remote.vocabulary(settings)]);
      if (swaps) {
        this.#bench.destroy();
        this.#bench = this.#follow(editor ? new editor.Editor(this.#client, settings, this.#root) : new Reader(remote));
      }
      await this.#load({ settings, source: asked.source, line });
    }
    if (asked.practice) {
      this.#sheet ??= Object.assign(new (await import("../practice/sheet")).Sheet(), { client: this.#client });
      this.#sheet.setAttribute("exportparts", "question, diagram, field");
      await this.#sheet.deal(this.#bench.snippet, asked.practice, order.playground);
    }
    this.#order = order;
    await this.#relink();
    this.#frame.hidden = false;
    this.#draw();
  }

  hide(): void {
    this.#order = undefined;
    this.#frame.hidden = true;
  }

  async #load({ settings, source, line }: Snippet): Promise<void> {
    const { remote } = this.#client;
    if (line === null) await remote.open(source, settings);
    this.#loading = true;
    this.#bench.load({ settings, source, line: line ?? remote.firstInstruction() ?? 1 });
    this.#loading = false;
    await this.#bench.settled();
  }

  #follow(bench: Surface): Surface {
    bench.addEventListener("change", () => this.#draw());
    bench.addEventListener("edit", () => this.#loading || this.#reportEdit());
    return bench;
  }

  async #reportEdit(): Promise<void> {
    const bench = this.#bench;
    const { snippet } = bench;
    this.#edited(snippet);
    await this.#relink();
    await bench.settled();
    if (!same(snippet, bench.snippet)) return;
    const detail = { source: snippet.source, line: snippet.line, report: bench.report };
    this.#root.host.dispatchEvent(new CustomEvent("change", { detail, bubbles: true }));
  }

  async #relink(): Promise<void> {
    const { snippet } = this.#bench;
    const fragment = await writeLink({ ...snippet, practice: this.#order?.snippet.practice }).catch(() => "");
    if (!same(snippet, this.#bench.snippet)) return;
    this.#fragment = fragment;
    this.#draw();
  }

  #draw(): void {
    if (!this.#order) return;
    const { snippet, dark, playground } = this.#order;
    const panels = snippet.practice ? [] : this.#order.panels;
    const bench = this.#bench;
    const source = html`<div class="source" part="source">${bench.sourceView()}</div>`;
    const explanation = html`<div class="line" part="explanation">${lineView(bench, bench.actions, panels)}</div>`;
    const link = html`<a part="playground" href=${new URL(this.#fragment, playground).href} target="_blank">Open in playground</a>`;
    this.#frame.classList.toggle("dark", dark);
    render(
      html`
        ${panels.includes("source") ? source : nothing}
        ${panels.some((name) => name !== "source") ? explanation : nothing}
        ${snippet.practice ? this.#sheet : nothing}
        <div role="status">${notice(bench)}</div>
        <div class="footer" part="footer">
          <span>${nameOf(bench.target)}</span>${this.#fragment ? link : nothing}
        </div>
      `,
      this.#frame,
    );
  }
}

const STYLES = [
  theme,
  basics,
  ...explanationStyles,
  problemStyles,
  lineViewStyles,
  listingStyles,
  noticeStyles,
  readerStyles,
  css`
    /* The probe needs the host's own colour. */
    :host { color: inherit; }
    .frame {
      /* What a site's prose passes down, and the figure has no use for. */
      font-style: normal;
      font-weight: 400;
      letter-spacing: normal;
      text-align: start;
      text-indent: 0;
      white-space: normal;
      hyphens: manual;

      position: relative;
      border: 1px solid var(--rule);
      border-radius: var(--asmlens-radius, 0.55em);
      background: var(--paper);
      color: var(--ink);
      color-scheme: light;
      direction: ltr;
      &.dark { color-scheme: dark; }
    }
    .source { container-type: inline-size; }
    .source .cm-editor, .source .lines { max-height: var(--asmlens-source-height, 25.5em); }
    .source:has(.cm-focused) { border-radius: var(--asmlens-radius, 0.55em) var(--asmlens-radius, 0.55em) 0 0; box-shadow: 0 0 0 1px var(--focus); }
    .line { padding: 0.7em 1.1em 1em; }
    asm-lens-sheet { --inset: 1.1em; }
    .source + .line { border-top: 1px solid var(--rule); }
    .whereabouts:not(.held) { height: 0; margin: 0; visibility: hidden; }
    .explanation > .panel:first-child { margin-top: 0.2em; }
    .notice { max-width: none; margin: 0 0.8em 0.8em; box-shadow: none; p { flex: auto; } }
    .footer {
      display: flex;
      gap: 1em;
      justify-content: space-between;
      padding: 0.45em 1.25em;
      border-top: 1px solid var(--rule);
      color: var(--faint);
      font-size: 0.88em;
      a { color: var(--focus); text-decoration: none; &:hover { text-decoration: underline; } }
    }
    @media print {
      .frame, .frame.dark { color-scheme: light; break-inside: avoid; print-color-adjust: exact; }
      .footer a, .caption, .field-table:not([open]) { display: none; }
    }
  `,
];
