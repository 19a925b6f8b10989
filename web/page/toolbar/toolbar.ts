import { targets } from "asmlens";
import { css, html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { until } from "lit/directives/until.js";
import type { Practice } from "../../model/practice";
import { nameOf } from "../../model/snippet";
import { basics } from "../../style/theme";
import { retarget, switchTarget, switchToOwnSet } from "../actions";
import { copyLink } from "../address-bar";
import { isDark, toggleDark } from "../color-scheme";
import type { DialogName } from "../on-demand";
import { enteredValue, Part } from "../part";
import { extensionsMenu } from "./extensions-menu";

/** The target picker's value for an instruction set of the user's own. No id has a space. */
const OWN_SET = "own set";

const FROM_THE_SOURCE: Practice = { kinds: [], seed: null, count: null, mnemonics: [], formats: [] };

/** Fires `dialog`, with its name, for a button that opens one. */
export class Toolbar extends Part {
  /** Only an open menu is drawn. */
  #openMenu: string | undefined;

  override render() {
    const { bench } = this;
    const redraw = () => this.requestUpdate();
    const toggleTheme = () => {
      toggleDark();
      redraw();
    };
    const examples = async () => (await import("./examples-menu")).examplesMenu(bench, redraw);
    const exports = async () => (await import("./export-menu")).exportMenu(bench, () => this.#open("figure"));
    return html`
      <h1>asmlens</h1>
      <span class="picker">${guard([bench.settings], () => this.#targetPicker())}</span> ${this.#syntaxPicker()}
      <span class="phone-break"></span>
      ${this.#menu("Extensions", () => extensionsMenu(bench))}
      ${this.#menu("Examples", examples)}
      ${this.#opener("Instructions", "forms")} ${this.#opener("Decode", "decode")}
      <span class="gap"></span>
      <button class="control" aria-pressed=${bench.practice !== null} @click=${() => bench.practise(bench.practice ? null : FROM_THE_SOURCE)}>Practise</button>
      ${this.#menu("Export", exports)} ${this.#opener("Embed", "embed")}
      <button class="control icon" aria-label="Dark theme" title="Dark theme" aria-pressed=${isDark()} @click=${toggleTheme}>
        <span class="half-moon"></span>
      </button>
      <button class="control primary" @click=${() => copyLink(bench)}>Copy link</button>
    `;
  }

  #open(dialog: DialogName): void {
    this.dispatchEvent(new CustomEvent("dialog", { detail: dialog }));
  }

  #opener(label: string, dialog: DialogName) {
    return html`<button class="control" @click=${() => this.#open(dialog)}>${label}</button>`;
  }

  #targetPicker() {
    const families = Map.groupBy(targets, ({ familyTitle }) => familyTitle);
    const { settings } = this.bench;
    const current = settings.description === null ? settings.target : OWN_SET;
    const option = (id: string, name: string) =>
      html`<option value=${id} .selected=${live(id === current)}>${name}</option>`;
    const change = (id: string) => (id === OWN_SET ? switchToOwnSet(this.bench) : switchTarget(this.bench, id));
    return html`
      <select class="control" aria-label="Target" @change=${(event: Event) => change(enteredValue(event))}>
        ${Array.from(
          families,
          ([family, members]) =>
            html`<optgroup label=${family}>${members.map((target) => option(target.id, nameOf(target)))}</optgroup>`,
        )}
        <optgroup label="Your own">${option(OWN_SET, "Your own instruction set")}</optgroup>
      </select>
    `;
  }

  #syntaxPicker() {
    const { settings, target } = this.bench;
    const syntaxes = target?.syntaxes ?? [];
    if (syntaxes.length < 2) return nothing;
    const current = settings.syntax ?? syntaxes[0]?.id;
    const change = (event: Event) => retarget(this.bench, { ...settings, syntax: enteredValue(event) });
    return html`
      <span class="picker">
        <select class="control" aria-label="Syntax" @change=${change}>
          ${syntaxes.map(({ id, title }) => html`<option value=${id} .selected=${live(id === current)}>${title}</option>`)}
        </select>
      </span>
    `;
  }

  #menu(name: string, content: () => unknown) {
    const track = ({ newState }: ToggleEvent) => {
      if (newState === "open") this.#openMenu = name;
      else if (this.#openMenu === name) this.#openMenu = undefined;
      this.requestUpdate();
    };
    const closeAfterChoice = ({ target, currentTarget }: Event) => {
      if ((target as Element).closest("button")) (currentTarget as HTMLElement).hidePopover();
    };
    return html`
      <button class="control opener" popovertarget=${name}>${name}</button>
      <div class="menu" id=${name} popover role="group" aria-label=${name} @beforetoggle=${track} @click=${closeAfterChoice}>
        ${this.#openMenu === name ? until(content()) : nothing}
      </div>
    `;
  }

  static override styles = [
    basics,
    css`
      :host { display: flex; flex-wrap: wrap; gap: 0.45em; align-items: center; padding: 0.6em 1.1em; }
      h1 { margin-right: 0.7em; font-size: 1.2em; letter-spacing: -0.01em; }
      .gap { flex: auto; }
      .phone-break { display: none; }
      select { width: 100%; appearance: none; field-sizing: content; cursor: pointer; }
      .opener, .picker { position: relative; }
      .control.opener, select.control { padding-right: 1.7em; }
      .opener::after, .picker::after {
        content: "";
        position: absolute;
        inset: calc(50% - 0.33em) 0.75em auto auto;
        width: 0.42em;
        height: 0.42em;
        border: solid;
        border-width: 0 1.5px 1.5px 0;
        rotate: 45deg;
        pointer-events: none;
      }
      [aria-pressed="true"]:not(.icon) { border-color: var(--focus); background: var(--current); color: var(--focus); }
      .half-moon {
        display: block;
        width: 1em;
        margin: auto;
        height: 1em;
        border: 1.5px solid;
        border-radius: 50%;
        background: linear-gradient(90deg, currentColor 50%, transparent 0);
      }
      .menu {
        position-area: bottom span-right;
        position-try-fallbacks: flip-inline, bottom span-all;
        max-width: calc(100vw - 1em);
        max-height: 72vh;
        margin: 0.3em 0;
        padding: 0.4em;
        border: 1px solid var(--rule);
        border-radius: 0.6em;
        background: var(--raised);
        color: inherit;
        box-shadow: var(--shadow);
        h2 { padding: 0.5em 0.8em 0.2em; color: var(--faint); font-size: 0.86em; font-weight: 600; }
        button, label { display: block; width: 100%; padding: 0.35em 0.7em; border-radius: 0.35em; cursor: pointer; }
        button:enabled:hover, label:hover { background: var(--sunken); }
        button:disabled { opacity: 0.5; cursor: default; }
        .columns { display: flex; flex-wrap: wrap; gap: 0 0.6em; }
        .draft { display: grid; grid-template-columns: minmax(0, 1fr) auto; }
      }
      @media (width < 44em) {
        :host { gap: 0.35em; padding: 0.5em 0.6em; font-size: 0.9em; }
        h1 { margin-right: 0.2em; }
        .control, .control.opener { padding-inline: 0.35em; text-align: center; }
        .opener::after { display: none; }
        .picker { width: 4em; }
        select.control { text-overflow: ellipsis; }
        .control:not(.icon), .picker { flex: auto; }
        .gap, .phone-break { display: block; flex-basis: 100%; margin-top: -0.35em; }
      }
    `,
  ];
}
