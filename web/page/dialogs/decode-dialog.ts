import { css, html, nothing } from "lit";
import { live } from "lit/directives/live.js";
import { insertAtCursor } from "../../editor/changes";
import type { Transcript } from "../../engine/transcribe";
import { type Reading, readMachineCode } from "../../model/machine-code";
import { hexBytes } from "../../model/numbers";
import { nameOf } from "../../model/snippet";
import { basics } from "../../style/theme";
import { caveats, open } from "../actions";
import { enteredValue } from "../part";
import { Dialog, dialogStyles } from "./dialog";

type Decoding = Reading & Transcript;

const ORDERS: Record<Reading["order"], string> = { memory: "bytes in memory order", words: "words, high digit first" };
const PREVIEWED_BYTES = 8;
const PREVIEWED_LINES = 200;

/** Turns pasted hex or binary into source. Where the digits can be read in several ways, the user picks. */
export default class DecodeDialog extends Dialog {
  protected readonly heading = "Decode machine code";
  #text = "";
  #decodings: Decoding[] = [];
  #chosen: Decoding | undefined;
  #decoded: Promise<void> | undefined;
  #pasted = false;

  /** `pasted` is text that was on its way into the editor. */
  start(pasted?: string): void {
    this.#pasted = pasted !== undefined;
    this.#decoded = this.#decode(pasted ?? this.#text);
    this.show();
  }

  async #decode(text: string): Promise<void> {
    this.#text = text;
    const { engine, settings } = this.bench;
    const readings = readMachineCode(text, await engine.vocabulary(settings));
    const decodings = await Promise.all(
      readings.map(async (reading) => ({ ...reading, ...(await engine.transcribe(reading.bytes, settings)) })),
    );
    if (text !== this.#text) return;
    this.#decodings = decodings;
    this.#choose(decodings.find(({ undecoded }) => undecoded === 0) ?? decodings[0]);
  }

  #choose(decoding: Decoding | undefined): void {
    this.#chosen = decoding;
    this.requestUpdate();
  }

  #insert(text: string): void {
    this.close();
    insertAtCursor(this.bench.view, text);
    this.bench.view.focus();
  }

  async #explain(): Promise<void> {
    await this.#decoded;
    if (!this.#chosen) return;
    const { source } = this.#chosen;
    if (this.#pasted) return this.#insert(source);
    this.close();
    await open(this.bench, { settings: this.bench.settings, source, line: 1 });
  }

  protected content() {
    const chosen = this.#chosen;
    const read = (event: Event) => {
      this.#decoded = this.#decode(enteredValue(event));
    };
    const explainOnEnter = (event: KeyboardEvent) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      this.#explain();
    };
    const keepText = html`<button class="control" @click=${() => this.#insert(this.#text)}>Paste as it is</button>`;
    return html`
      <label for="digits">
        Hex or binary for ${nameOf(this.bench.target)}: bytes, words, a C array, escapes or a dump
      </label>
      <textarea id="digits" class="control mono" rows="4" spellcheck="false" autofocus .value=${live(this.#text)} @input=${read} @keydown=${explainOnEnter}></textarea>
      ${chosen ? this.#preview(chosen) : html`<p class="quiet">${this.#text.trim() && "That is not whole bytes of hex or binary."}</p>`}
      <div class="closing">
        ${this.#pasted ? keepText : nothing}
        <button class="control primary" ?disabled=${!chosen} @click=${() => this.#explain()}>Explain</button>
      </div>
    `;
  }

  #preview(chosen: Decoding) {
    const choice = (decoding: Decoding) => html`
      <label>
        <input type="radio" name="reading" .checked=${live(decoding === chosen)} @change=${() => this.#choose(decoding)} />
        ${decoding.radix === 2 ? "Binary" : "Hex"} ${ORDERS[decoding.order]}:
        <code>${hexBytes(decoding.bytes.subarray(0, PREVIEWED_BYTES))}${decoding.bytes.length > PREVIEWED_BYTES ? " …" : ""}</code>
      </label>
    `;
    return html`
      <div class="readings" role="radiogroup" aria-label="Read as">${this.#decodings.map(choice)}</div>
      <pre class="mono" role="region" aria-label="Disassembly" tabindex="0">${chosen.source.split("\n", PREVIEWED_LINES).join("\n")}</pre>
      <p class="quiet">${caveats(chosen)}</p>
    `;
  }

  static override styles = [
    basics,
    dialogStyles,
    css`
      textarea { resize: vertical; }
      .readings { display: grid; gap: 0.2em; }
      pre { min-height: 2.8em; margin: 0; padding: 0.6em 0.8em; overflow: auto; border-radius: 0.4em; background: var(--sunken); }
    `,
  ];
}
