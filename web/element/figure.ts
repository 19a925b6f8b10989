import { html, nothing, render } from "lit";
import { LocalClient } from "../engine/local-client";
import type { Inspector } from "../inspector/inspector";
import { writeLink } from "../model/link";
import { nameOf, type Snippet } from "../model/snippet";
import { element } from "../panels/dom";
import { lineView } from "../panels/line";
import { notice } from "../panels/notice";
import { spotUnder } from "../panels/spot";
import type { Sheet } from "../practice/sheet";
import { fetchDescription } from "./fetch-description";
import { figureStyles } from "./figure-styles";
import type { Order } from "./order";
import { Reader } from "./reader";
import type { Surface } from "./surface";

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** The inside of an `<asm-lens>`: the page's own panels, under an editor or a listing. */
export class Figure {
  readonly #root: ShadowRoot;
  readonly #edited: (snippet: Snippet) => void;
  readonly #client = new LocalClient();
  readonly #frame = Object.assign(element("div", "frame"), { hidden: true });
  #bench: Surface;
  #order: Order | undefined;
  #sheet: Sheet | undefined;
  #loading = false;
  #fragment = "";

  constructor(root: ShadowRoot, edited: (snippet: Snippet) => void) {
    this.#root = root;
    this.#edited = edited;
    this.#bench = this.#follow(new Reader(this.#client.remote));
    root.adoptedStyleSheets = [
      ...root.adoptedStyleSheets,
      ...figureStyles.flatMap(({ styleSheet }) => styleSheet ?? []),
    ];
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
