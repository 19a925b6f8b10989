import type { Form } from "asmlens";
import { css, html } from "lit";
import { counted } from "../../model/numbers";
import { prose } from "../../panels/prose";
import { basics } from "../../style/theme";
import { open } from "../actions";
import { enteredValue } from "../part";
import { Dialog, dialogStyles } from "./dialog";

const MOST_SHOWN = 150;

/** Every word must occur. A form whose mnemonic is, or starts with, the first word comes first. */
function search(forms: Form[], query: string): Form[] {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const [first = ""] = words;
  const rank = ({ mnemonic }: Form) => (mnemonic === first ? 0 : mnemonic.startsWith(first) ? 1 : 2);
  const matches = ({ form, syntax, summary }: Form) => {
    const text = `${form} ${syntax} ${summary}`.toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return forms.filter(matches).sort((a, b) => rank(a) - rank(b));
}

/** The target's forms. Each opens as an example. */
export default class FormsDialog extends Dialog {
  protected readonly heading = "Instructions";
  #forms: Form[] = [];
  #query = "";

  async start(): Promise<void> {
    this.#forms = await this.bench.forms();
    await this.show();
  }

  async #open({ form, example }: Form): Promise<void> {
    this.close();
    await open(this.bench, { settings: this.bench.settings, source: example, line: null }, form);
  }

  protected content() {
    const found = search(this.#forms, this.#query);
    const filter = (event: Event) => {
      this.#query = enteredValue(event);
      this.requestUpdate();
    };
    const openFirst = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || !found[0]) return;
      event.preventDefault();
      this.#open(found[0]);
    };
    const row = (form: Form) => html`
      <li>
        <button @click=${() => this.#open(form)}>
          <code>${form.syntax}</code>
          <span class="quiet form">${form.alias ? "alias of" : ""} <code>${form.form}</code></span>
          <span class="quiet summary">${prose(form.summary)}</span>
        </button>
      </li>
    `;
    return html`
      <input class="control" type="search" aria-label="Search" placeholder="A mnemonic, or what it does" autofocus .value=${this.#query} @input=${filter} @keydown=${openFirst} />
      <p class="quiet" role="status">
        ${counted(found.length, "form")}${found.length > MOST_SHOWN ? `, of which the first ${MOST_SHOWN} are shown` : ""}
      </p>
      <ul>${found.slice(0, MOST_SHOWN).map(row)}</ul>
    `;
  }

  static override styles = [
    basics,
    dialogStyles,
    css`
      ul { overflow: auto; }
      li button {
        display: flex;
        flex-wrap: wrap;
        gap: 0 1em;
        justify-content: space-between;
        width: 100%;
        padding: 0.4em 0.5em;
        border-top: 1px solid var(--rule);
        outline-offset: -2px;
        &:hover { background: var(--sunken); }
      }
      .form, .summary { font-size: 0.9em; }
      .summary { width: 100%; }
    `,
  ];
}
