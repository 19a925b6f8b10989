import { isolateHistory } from "@codemirror/commands";
import { Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Diagnostic, Fix } from "asmlens";
import { css, html } from "lit";
import { search } from "../editor/aids";
import { applyEdit, configure, editDescription, goTo } from "../editor/changes";
import { textEditor } from "../editor/editor";
import { highlighting } from "../editor/language";
import { showProblems } from "../editor/problems";
import { cursorLine } from "../editor/ranges";
import { Typing } from "../editor/typing";
import { tellWithUndo } from "../inspector/edits";
import { descriptionTokenizer } from "../model/description-tokens";
import { counted } from "../model/numbers";
import { nameOf } from "../model/snippet";
import { problemStyles } from "../panels/problem";
import { basics } from "../style/theme";
import { replacesAll } from "./autosave";
import { download } from "./download";
import { Part } from "./part";

/** The second editor, for an instruction set of the user's own. Its text is the workbench's `description` setting. */
export default class DescriptionPane extends Part {
  #diagnostics: Diagnostic[] = [];
  /** The text that the diagnostics are about. */
  #checked: string | undefined;
  readonly #typing = new Typing(() => this.#showProblems());

  readonly #view = new EditorView({
    extensions: [
      textEditor("Instruction set description"),
      highlighting(descriptionTokenizer, "//"),
      search(),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ],
  });

  get #text(): string {
    return this.#view.state.doc.toString();
  }

  override firstUpdated(): void {
    this.#view.setRoot(this.renderRoot as ShadowRoot);
  }

  /** A link, a draft or an undo in the other editor may have changed the setting. */
  override updated(): void {
    const { description } = this.bench.settings;
    if (description === null) return;
    const doc = this.#view.state.toText(description);
    if (!doc.eq(this.#view.state.doc)) {
      const isFirst = this.#checked === undefined;
      this.#view.dispatch({
        changes: { from: 0, to: this.#view.state.doc.length, insert: doc },
        annotations: isFirst ? Transaction.addToHistory.of(false) : isolateHistory.of("full"),
        userEvent: "load",
      });
    }
    if (description !== this.#checked) this.#check(description);
  }

  #follow(update: ViewUpdate): void {
    const { docChanged, transactions, state, startState } = update;
    const isEdited = docChanged && !transactions.some((one) => one.isUserEvent("load"));
    if (isEdited) editDescription(this.bench.view, this.#text, replacesAll(update) ? "all" : "part");
    if (!isEdited && cursorLine(state) === cursorLine(startState)) return;
    this.#typing.active = isEdited;
    if (!docChanged) queueMicrotask(() => this.#showProblems());
  }

  async #check(description: string): Promise<void> {
    this.#checked = description;
    const diagnostics = await this.bench.engine.faults(description);
    if (description !== this.#checked) return;
    this.#diagnostics = diagnostics;
    this.#showProblems();
    this.requestUpdate();
  }

  #showProblems(): void {
    const { state } = this.#view;
    const apply = ({ edit }: Fix) => edit && applyEdit(this.#view, edit, edit.line);
    const where = { first: 1, last: state.doc.lines, cursorLine: cursorLine(state) };
    const typing = this.#typing.active;
    this.#view.dispatch({ effects: showProblems.of({ ...where, diagnostics: this.#diagnostics, typing, apply }) });
  }

  async #openFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    configure(this.bench.view, { description: await readText(file) });
    input.value = "";
    tellWithUndo(this.bench, `Opened \`${file.name}\` in place of your description.`);
  }

  #status() {
    const [first] = this.#diagnostics;
    if (!first) return html`<span class="quiet">${nameOf(this.bench.target)}</span>`;
    const show = () => {
      this.toggleAttribute("folded", false);
      this.requestUpdate();
      goTo(this.#view, first.line, first.column);
    };
    return html`<button class="fault ${first.severity}" @click=${show}>${counted(this.#diagnostics.length, first.severity)}</button>`;
  }

  override render() {
    const fold = () => {
      this.toggleAttribute("folded");
      this.requestUpdate();
    };
    const save = () => download(`${this.bench.target?.family ?? "machine"}.isa`, this.#text);
    return html`
      <div class="bar">
        <button class="fold" aria-expanded=${!this.hasAttribute("folded")} @click=${fold}>Instruction set</button>
        <span class="status" role="status">${this.#status()}</span>
        <input type="file" accept=".isa,.txt" hidden @change=${this.#openFile} />
        <button class="pill" @click=${() => this.renderRoot.querySelector("input")?.click()}>Open</button>
        <button class="pill" @click=${save}>Save</button>
      </div>
      <div class="text">${this.#view.dom}</div>
    `;
  }

  static override styles = [
    basics,
    problemStyles,
    css`
      :host { display: flex; flex-direction: column; height: 46dvh; border-bottom: 1px solid var(--rule); }
      :host([folded]) { height: auto; .text { display: none; } }
      .bar { display: flex; gap: 0.5em; align-items: baseline; padding: 0.35em 1.1em; background: var(--current); }
      .status { flex: auto; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
      .fold { flex: none; font-weight: 650; }
      .fold::before { content: ""; display: inline-block; width: 0.42em; height: 0.42em; margin: 0 0.6em 0.12em 0; border: solid; border-width: 0 1.5px 1.5px 0; rotate: -45deg; }
      .fold[aria-expanded="true"]::before { margin-bottom: 0.22em; rotate: 45deg; }
      .fault { color: var(--open); text-decoration: underline; text-underline-offset: 0.2em; &.error { color: var(--error); } }
      .text { flex: auto; min-height: 0; font-size: 0.9em; }
      .text .cm-scroller { line-height: 1.55; }
      .text .cm-message { padding-right: 0.8em; }
      @media print { :host { height: auto; } .pill { display: none; } }
    `,
  ];
}

/** Notepad and PowerShell may save UTF-16, which they mark. */
async function readText(file: File): Promise<string> {
  const bytes = await file.bytes();
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0];
  return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, "\n");
}
