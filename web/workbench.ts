import { Compartment, type Extension, type StateEffect, type Text, type Transaction } from "@codemirror/state";
import { EditorView, type ViewUpdate } from "@codemirror/view";
import type { Fix, Form, Report, Section } from "asmlens";
import { applyFix } from "./editor/changes";
import { editor } from "./editor/editor";
import { language } from "./editor/language";
import { listingColumns, showListing } from "./editor/listing";
import { showOperands } from "./editor/operands";
import { showProblems } from "./editor/problems";
import { cursorLine } from "./editor/ranges";
import { editsDescription, settingsField, snippetOf, swapsSource, undoableSettings } from "./editor/settings";
import { flipBit, setLinked } from "./edits";
import type { EngineClient, Row, Subject } from "./engine/engine";
import { Inspector } from "./inspector";
import type { Practice } from "./model/practice";
import type { Settings, Snippet } from "./model/snippet";
import { litBy } from "./panels/spot";
import type { Actions } from "./panels/story";

/** Lines listed beyond those in view, so that a short scroll needs no new answer. */
const MARGIN = 40;

/** A source of no more lines is listed whole, so that it prints whole. */
const SHORT_SOURCE = 300;

/** How long after the last keystroke a faulty line counts as finished. */
export const TYPING_PAUSE_MS = 900;

interface Lines {
  first: number;
  last: number;
}

const covers = (outer: Lines, inner: Lines): boolean => outer.first <= inner.first && inner.last <= outer.last;

const isTyping = (edit: Transaction): boolean =>
  edit.isUserEvent("delete") || (edit.isUserEvent("input") && !edit.isUserEvent("input.paste"));

/** An editor and the engine's answers about it, kept in step. */
export class Workbench extends Inspector {
  readonly view: EditorView;
  readonly client: EngineClient;
  practice: Practice | null = null;

  readonly #language = new Compartment();
  readonly #aids = new Compartment();
  #loadedAids: Extension | undefined;
  #assembled: { doc: Text; settings: Settings } | undefined;
  #listed = { first: 0, last: 0, columns: 0, rows: [] as Row[], lines: 0 };
  /** While the user types, only these lines are listed anew. Unknown after a scroll. */
  #onScreen: Lines | undefined;
  /** The rest of the listing is from before the last keystroke. */
  #isPatched = false;
  #forms: Promise<Form[]> | undefined;
  #sectionName: string | undefined;
  /** What the user last did. It decides whether the panels keep an explanation that the cursor has left. */
  #gesture: "typed" | "moved" | "replaced" = "replaced";
  #typing: ReturnType<typeof setTimeout> | undefined;
  #stale = false;
  #running: Promise<void> | undefined;

  constructor(client: EngineClient, settings: Settings, extensions: Extension, root?: ShadowRoot) {
    super();
    this.client = client;
    const loadAids = () => void this.#loadAids();
    this.view = new EditorView({
      root,
      extensions: [
        undoableSettings(settings),
        this.#language.of([]),
        this.#aids.of(EditorView.domEventObservers({ focus: loadAids, pointerover: loadAids })),
        EditorView.domEventObservers({ scroll: () => this.#scrolled() }),
        editor(),
        EditorView.updateListener.of((update) => this.#follow(update)),
        extensions,
      ],
    });
  }

  get engine() {
    return this.client.remote;
  }

  get settings(): Settings {
    return this.view.state.field(settingsField);
  }

  get line(): number {
    return cursorLine(this.view.state);
  }

  get snippet(): Snippet {
    return { ...snippetOf(this.view.state), practice: this.practice };
  }

  get actions(): Actions {
    return {
      apply: this.apply,
      flip: (position) => flipBit(this, position),
      showLinked: this.settings.link ? undefined : () => setLinked(this, true),
    };
  }

  /** The section whose bytes are shown and exported. It follows the cursor. */
  get section(): Section | undefined {
    const sections = this.report?.sections ?? [];
    return sections.find(({ name }) => name === this.#sectionName) ?? sections.find(({ size }) => size > 0);
  }

  /** The answers describe the text and settings as they are now. */
  get current(): boolean {
    return this.#assembled?.doc === this.view.state.doc && this.#assembled.settings === this.settings;
  }

  async settled(): Promise<void> {
    await this.#running;
  }

  forms(): Promise<Form[]> {
    this.#forms ??= this.engine.forms(this.settings);
    return this.#forms;
  }

  readonly apply = (fix: Fix): void => {
    if (this.current) applyFix(this.view, fix);
  };

  practise(practice: Practice | null): void {
    this.practice = practice;
    this.dispatchEvent(new Event("edit"));
    this.announce();
  }

  showSection(name: string): void {
    this.#sectionName = name;
    this.announce();
  }

  async #loadAids(): Promise<void> {
    const { aids } = await import("./editor/aids");
    this.#loadedAids ??= aids(this);
    this.view.dispatch({ effects: this.#aids.reconfigure(this.#loadedAids) });
  }

  #follow(update: ViewUpdate): void {
    const { state, startState, docChanged } = update;
    const reconfigured = state.field(settingsField) !== startState.field(settingsField);
    const described = editsDescription(update) !== undefined;
    const swapped = (reconfigured && !described) || swapsSource(update);
    const moved = cursorLine(state) !== cursorLine(startState);
    const scrolled = this.report && (update.viewportChanged || update.geometryChanged);
    const typed = described || update.transactions.some(isTyping);

    if (reconfigured) this.#forms = undefined;
    if (reconfigured || swapped || docChanged || moved) {
      this.#gesture =
        swapped || (docChanged && !typed) || state.doc.length === 0 ? "replaced" : typed ? "typed" : "moved";
      this.#setTyping(typed);
      this.dispatchEvent(new Event("edit"));
    }
    if (reconfigured || swapped || (docChanged && this.notice)) this.tell(null);
    if (reconfigured || swapped || docChanged || moved || (scrolled && this.#outgrewListing())) this.#refresh();
  }

  #scrolled(): void {
    this.#onScreen = undefined;
    if (this.#isPatched) this.#refresh();
  }

  #setTyping(typing: boolean): void {
    clearTimeout(this.#typing);
    const pause = () => {
      this.#typing = undefined;
      this.#refresh();
    };
    this.#typing = typing ? setTimeout(pause, TYPING_PAUSE_MS) : undefined;
  }

  #linesInView(margin: number): Lines {
    const { viewport, state } = this.view;
    return {
      first: Math.max(1, state.doc.lineAt(viewport.from).number - margin),
      last: Math.min(state.doc.lines, state.doc.lineAt(viewport.to).number + margin),
    };
  }

  #measureScreen(): void {
    const { view } = this;
    const { scrollTop, clientHeight } = view.scrollDOM;
    const lineAt = (height: number) => view.state.doc.lineAt(view.lineBlockAtHeight(height).from).number;
    const lines = { first: Math.max(1, lineAt(scrollTop) - 1), last: lineAt(scrollTop + clientHeight) };
    this.#onScreen = covers(this.#listed, lines) ? lines : undefined;
  }

  #columns(): number {
    return listingColumns(this.view, this.vocabulary?.wordSize ?? 1);
  }

  #outgrewListing(): boolean {
    return !covers(this.#listed, this.#linesInView(0)) || this.#columns() !== this.#listed.columns;
  }

  /** One question is out at a time, so keystrokes that arrive meanwhile cost one assembly between them. */
  #refresh(): void {
    this.#stale = true;
    this.#running ??= this.#catchUp();
  }

  async #catchUp(): Promise<void> {
    try {
      while (this.#stale) {
        this.#stale = false;
        await this.#ask();
      }
    } catch (error) {
      this.fail(error as Error);
    }
    this.#running = undefined;
    if (this.#stale) this.#refresh();
  }

  async #ask(): Promise<void> {
    const { engine, settings, line } = this;
    const { doc } = this.view.state;
    const changed = this.current ? undefined : { source: doc.toString(), settings };
    const isReconfigured = settings !== this.#assembled?.settings;
    const mayPatch = this.#typing !== undefined && !isReconfigured && doc.lines === this.#listed.lines;
    const patch = mayPatch ? this.#onScreen : undefined;
    const lines = patch ?? this.#linesInView(doc.lines > SHORT_SOURCE ? MARGIN : SHORT_SOURCE);
    const [{ report = this.report, rows, subject }, target, vocabulary] = await Promise.all([
      engine.answer({ changed, ...lines, line }),
      isReconfigured ? engine.target(settings) : this.target,
      isReconfigured ? engine.vocabulary(settings) : this.vocabulary,
    ]);
    if (vocabulary && isReconfigured) this.view.dispatch({ effects: this.#language.reconfigure(language(vocabulary)) });
    if (target?.id !== this.target?.id) this.subject = undefined;
    this.#assembled = { doc, settings };
    Object.assign(this, { report, target, vocabulary, obstacle: "" });
    if (!report || !this.current || line !== this.line) return;

    this.#adopt(subject, report);
    const { rows: old } = this.#listed;
    const [above, below] = [old.filter(({ line }) => line < lines.first), old.filter(({ line }) => line > lines.last)];
    this.#listed = patch
      ? { ...this.#listed, rows: [...above, ...rows, ...below] }
      : { ...lines, rows, columns: this.#columns(), lines: doc.lines };
    this.#isPatched = patch !== undefined;
    const { diagnostics } = report;
    const typing = this.#typing !== undefined;
    this.announce(
      showListing.of({ ...this.#listed, cursorLine: line }),
      showProblems.of({ ...this.#listed, diagnostics, cursorLine: line, typing, apply: this.apply }),
    );
    if (!patch) this.view.requestMeasure({ read: () => this.#measureScreen() });
  }

  /** A half-typed line, a comment or a blank leaves the last explanation in place. */
  #adopt(subject: Subject, { diagnostics }: Report): void {
    const { line, instructions, data } = subject;
    const faulty = diagnostics.some((diagnostic) => diagnostic.line === line);
    const worthShowing = instructions.length > 0 || data.length > 0 || (faulty && this.#gesture === "moved");
    this.held = !worthShowing && this.instruction !== undefined && this.#gesture !== "replaced";
    if (this.held) return;
    if (line !== this.subject?.line || this.chosen >= instructions.length) this.chosen = 0;
    this.subject = subject;
    this.#sectionName = (instructions[0] ?? data[0])?.section ?? this.#sectionName;
  }

  protected override announce(...effects: StateEffect<unknown>[]): void {
    const instruction = this.held ? undefined : this.instruction;
    const shown = instruction ? { instruction, lit: litBy(this.spot, instruction) } : null;
    if (this.current || !this.report) this.view.dispatch({ effects: [...effects, showOperands.of(shown)] });
    super.announce();
  }

  /** Old answers would be taken for answers about the new text, so they all go. */
  fail({ name, message }: Error): void {
    this.#assembled = this.report = this.#forms = undefined;
    const isInDescription = name === "SyntaxError" && this.settings.description !== null;
    this.obstacle = isInDescription ? message : "";
    this.held = isInDescription && this.instruction !== undefined && this.#gesture !== "replaced";
    if (!this.held) this.subject = undefined;
    const nowhere = { first: 1, last: 0, cursorLine: 0 };
    this.#listed = { ...this.#listed, ...nowhere, rows: [], lines: 0 };
    this.announce(
      showListing.of({ ...this.#listed, ...nowhere }),
      showProblems.of({ ...nowhere, diagnostics: [], typing: false, apply: this.apply }),
    );
    if (isInDescription) return;
    this.client.restart();
    this.tell({
      message: `The assembler failed, and has been restarted: ${message}. Your text is unharmed.`,
      action: { label: "Try again", run: () => this.#refresh() },
    });
  }
}
