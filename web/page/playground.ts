import { redo, undo } from "@codemirror/commands";
import { css, html, nothing } from "lit";
import { until } from "lit/directives/until.js";
import { readMachineCode } from "../model/machine-code";
import { lineView, lineViewStyles } from "../panels/line";
import { listingStyles } from "../panels/listing";
import { notice, noticeStyles } from "../panels/notice";
import { spotUnder } from "../panels/spot";
import { basics, theme } from "../style/theme";
import { type DialogName, onDemand } from "./on-demand";
import { Part } from "./part";

/** The whole page. */
export class Playground extends Part {
  override firstUpdated(): void {
    this.bench.view.setRoot(this.renderRoot as ShadowRoot);
    // On the document, because a button that is drawn anew drops the focus there.
    document.addEventListener("keydown", (event) => this.#undoFromAnywhere(event));
  }

  override render() {
    const { bench } = this;
    const point = (event: Event) => bench.point(spotUnder(event));
    const unpoint = () => bench.point(null);
    const actions = { ...bench.actions, showDefinition: () => this.#startDialog("definition") };
    const isOwn = bench.settings.description !== null;
    return html`
      <header>
        <asm-toolbar .bench=${bench} @dialog=${({ detail }: CustomEvent<DialogName>) => this.#startDialog(detail)}></asm-toolbar>
      </header>
      <main>
        ${bench.practice ? until(onDemand("practice", bench)) : nothing}
        <div class="panes" ?hidden=${bench.practice} @pointermove=${point} @pointerleave=${unpoint} @focusin=${point} @focusout=${unpoint}>
          ${isOwn ? until(onDemand("description", bench)) : nothing}
          <div class="editor" @paste=${this.#pasteListener}>${bench.view.dom}</div>
          <section class="line" aria-label="Explanation" tabindex="0">${lineView(bench, actions)}</section>
          <asm-drawer .bench=${bench}></asm-drawer>
        </div>
        <div class="notices" role="status">${notice(bench)}</div>
      </main>
      <div class="dialogs"></div>
    `;
  }

  async #startDialog(name: DialogName, pasted?: string): Promise<void> {
    const dialog = await onDemand(name, this.bench);
    if (!dialog.isConnected) this.renderRoot.querySelector(".dialogs")?.append(dialog);
    await dialog.start(pasted);
  }

  /** Machine code that is pasted where it would be a whole line goes to the decoder. */
  readonly #pasteListener = {
    capture: true,
    handleEvent: (event: ClipboardEvent) => {
      const { view, vocabulary } = this.bench;
      const { from, to } = view.state.selection.main;
      const { doc } = view.state;
      const restOfLine = doc.sliceString(doc.lineAt(from).from, from) + doc.sliceString(to, doc.lineAt(to).to);
      const text = event.clipboardData?.getData("text/plain") ?? "";
      // Without a digit it is a mnemonic, such as `fadd`.
      if (!view.hasFocus || !vocabulary || restOfLine.trim() || !/\d/.test(text)) return;
      if (readMachineCode(text, vocabulary).length === 0) return;
      event.preventDefault();
      event.stopPropagation();
      this.#startDialog("decode", text);
    },
  };

  #undoFromAnywhere(event: KeyboardEvent): void {
    const [focused] = event.composedPath();
    const hasOwnUndo = focused instanceof Element && focused.matches("textarea, input:read-write, .cm-content");
    if (hasOwnUndo || this.bench.practice || !(event.ctrlKey || event.metaKey)) return;
    const command = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
    if (command?.(this.bench.view)) event.preventDefault();
  }

  static override styles = [
    theme,
    basics,
    lineViewStyles,
    noticeStyles,
    listingStyles,
    css`
      :host { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr); height: 100dvh; background: var(--paper); }
      header { border-bottom: 1px solid var(--rule); }
      main { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }
      .panes {
        display: grid;
        grid-template:
          "description line" auto
          "editor line" minmax(0, 1fr)
          "drawer line" clamp(9em, 27%, 18em)
          / minmax(0, 45fr) minmax(0, 55fr);
      }
      .panes:has(asm-description:not([folded])) { grid-template-rows: auto minmax(0, 1fr) clamp(6em, 15%, 18em); }
      /* Each is laid out and painted without the others. */
      .editor, .line, asm-drawer { contain: layout paint; }
      asm-description { grid-area: description; }
      .editor { grid-area: editor; container-type: inline-size; }
      asm-drawer { grid-area: drawer; border-top: 1px solid var(--rule); }
      .line {
        position: relative;
        grid-area: line;
        padding: 0.9em 1.6em 4em;
        overflow-y: auto;
        scrollbar-gutter: stable;
        border-left: 1px solid var(--rule);
        outline-offset: -2px;
      }
      .dialogs { position: absolute; }
      .notices { position: fixed; z-index: 400; inset: auto 0.8em 1em; display: flex; justify-content: center; pointer-events: none; }
      @media (width < 56em) {
        :host { display: block; height: auto; min-height: 100dvh; }
        main { display: block; }
        .panes, .panes:has(asm-description:not([folded])) {
          grid-template: "description" auto "editor" 36dvh "line" auto "drawer" 18em / minmax(0, 1fr);
        }
        .line { min-height: 40dvh; padding: 0.8em 0.8em 1.5em; overflow: visible; border: solid var(--rule); border-width: 1px 0 0; }
      }
      @media print {
        :host, main, .panes { display: block; height: auto; min-height: 0; color-scheme: light; print-color-adjust: exact; }
        header, asm-drawer, .notices, .dialogs, .caption, .field-table:not([open]), .unfold, button.pill { display: none; }
        .editor .cm-editor { height: auto; }
        .line { min-height: 0; padding: 1em 0 0; overflow: visible; border: solid var(--rule); border-width: 1px 0 0; }
        .panel { break-inside: avoid; }
      }
    `,
  ];
}
