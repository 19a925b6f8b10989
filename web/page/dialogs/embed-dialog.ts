import { css, html } from "lit";
import { live } from "lit/directives/live.js";
import { defineElement } from "../../element";
import { AsmLens } from "../../element/asm-lens";
import { ATTRIBUTES, PANEL_NAMES, USUAL_PANELS } from "../../element/order";
import { asElement, asFrame, asMarkdown, attributesOf, type Embedding } from "../../model/embedding";
import type { Parameters } from "../../model/parameters";
import { basics } from "../../style/theme";
import { enteredValue } from "../part";
import { Dialog, dialogStyles } from "./dialog";

interface Route {
  name: string;
  purpose: string;
  write(embedding: Embedding, height: number): string | Promise<string>;
}

const ROUTES: [Route, ...Route[]] = [
  { name: "Element", purpose: "For any HTML page. One script tag serves all of a page's figures.", write: asElement },
  {
    name: "Markdown",
    purpose: "For a site written in Markdown. Readers without scripts see the code.",
    write: asMarkdown,
  },
  { name: "Iframe", purpose: "For hosts that strip scripts, such as learning platforms.", write: asFrame },
];

const THEMES = { "": "Follow the site", light: "Light", dark: "Dark" };

/** The current source as something to paste into another site, beside what it will look like there. */
export default class EmbedDialog extends Dialog {
  protected readonly heading = "Embed";
  #route = ROUTES[0];
  #panels = new Set(USUAL_PANELS);
  #readonly = false;
  #theme = "";
  #text = "";
  #copied = false;
  #preview: AsmLens | undefined;

  /** A frame's height is the preview's. */
  readonly #resized = new ResizeObserver(() => this.#write());

  start(): void {
    defineElement(new URL(location.href));
    this.#preview = new AsmLens();
    this.#preview.source = this.#embedding.snippet.source;
    this.#resized.disconnect();
    this.#resized.observe(this.#preview);
    this.#change(() => this.show());
  }

  get #embedding(): Embedding {
    const panels = PANEL_NAMES.filter((name) => this.#panels.has(name)).join(",");
    const look: Parameters = [];
    if (panels !== USUAL_PANELS.join(",")) look.push(["panels", panels]);
    if (this.#theme) look.push(["theme", this.#theme]);
    if (this.#readonly) look.push(["readonly", ""]);
    const { snippet } = this.bench;
    return { snippet: { ...snippet, source: snippet.source.trimEnd() }, look, site: location.href };
  }

  #change(change: () => void): void {
    change();
    for (const name of ATTRIBUTES) this.#preview?.removeAttribute(name);
    for (const [name, value] of attributesOf(this.#embedding)) this.#preview?.setAttribute(name, value);
    this.#copied = false;
    this.#write();
  }

  async #write(): Promise<void> {
    const route = this.#route;
    const text = await route.write(this.#embedding, (this.#preview?.offsetHeight ?? 0) + 1);
    if (route === this.#route) this.#text = text;
    this.requestUpdate();
  }

  async #copy(): Promise<void> {
    await navigator.clipboard.writeText(this.#text);
    this.#copied = true;
    this.requestUpdate();
  }

  protected content() {
    const route = (route: Route) => html`
      <label><input type="radio" name="route" .checked=${live(route === this.#route)} @change=${() => this.#change(() => (this.#route = route))} /> ${route.name}</label>
    `;
    const toggle = (name: string) => this.#change(() => this.#panels.delete(name) || this.#panels.add(name));
    const isLast = (name: string) => this.#panels.size === 1 && this.#panels.has(name);
    const panel = (name: string) => html`
      <label class="name"><input type="checkbox" .checked=${live(this.#panels.has(name))} ?disabled=${isLast(name)} @change=${() => toggle(name)} /> ${name}</label>
    `;
    return html`
      <div class="choices" role="group" aria-label="Panels">${PANEL_NAMES.map(panel)}</div>
      <div class="choices">
        <label><input type="checkbox" .checked=${live(this.#readonly)} @change=${() => this.#change(() => (this.#readonly = !this.#readonly))} /> Read-only</label>
        <label>
          Theme
          <select class="control" @change=${(event: Event) => this.#change(() => (this.#theme = enteredValue(event)))}>
            ${Object.entries(THEMES).map(([id, title]) => html`<option value=${id} ?selected=${id === this.#theme}>${title}</option>`)}
          </select>
        </label>
      </div>
      <div class="preview" role="region" aria-label="Preview" tabindex="0">${this.#preview}</div>
      <div class="choices" role="radiogroup" aria-label="Embed as">${ROUTES.map(route)}</div>
      <textarea class="control mono" aria-label="Snippet" rows="4" readonly .value=${this.#text}></textarea>
      <div class="closing">
        <p class="quiet">${this.#route.purpose}</p>
        <button class="control primary" aria-live="polite" @click=${() => this.#copy()}>${this.#copied ? "Copied" : "Copy"}</button>
      </div>
    `;
  }

  static override styles = [
    basics,
    dialogStyles,
    css`
      dialog { width: 52em; max-height: 92dvh; margin-top: 4dvh; }
      .name { text-transform: capitalize; }
      .preview { min-height: 8em; overflow: auto; }
      asm-lens { margin: 0; }
      textarea { font-size: 0.86em; resize: vertical; }
    `,
  ];
}
