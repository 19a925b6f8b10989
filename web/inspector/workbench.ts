import { type ChangeSet, Compartment, type Extension, type StateEffect, type Text } from "@codemirror/state";
import { EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Fix, Form, Report, Section } from "asmlens";
import { applyFix, splicesOf } from "../editor/changes";
import { editor } from "../editor/editor";
import { language } from "../editor/language";
import { showListing } from "../editor/listing";
import { showOperands } from "../editor/operands";
import { showProblems } from "../editor/problems";
import { cursorLine } from "../editor/ranges";
import { settingsField, snippetOf, undoableSettings } from "../editor/settings";
import { type Gesture, gestureOf, reconfigures, Typing } from "../editor/typing";
import type { EngineClient, Subject } from "../engine/answers";
import type { Practice } from "../model/practice";
import type { Settings, Snippet } from "../model/snippet";
import { litBy } from "../panels/spot";
import type { Actions } from "../panels/story";
import { flipBit, setLinked } from "./edits";
import { Inspector } from "./inspector";
import { ListedLines } from "./listed-lines";
import { OneAtATime } from "./one-at-a-time";

/** An editor and the engine's answers about it, kept in step. */
export class Workbench extends Inspector {
  readonly view: EditorView;
  readonly client: EngineClient;
  practice: Practice | null = null;

  readonly #language = new Compartment();
  readonly #aids = new Compartment();
  readonly #listed: ListedLines;
  readonly #questions = new OneAtATime(
    () => this.#ask(),
    (error) => this.#recover(error),
  );
  readonly #typing = new Typing(() => this.#questions.request());
  #loadedAids: Extension | undefined;
  #assembled: { doc: Text; settings: Settings } | undefined;
  /** The edits that the engine has yet to hear of. */
  #unsent: ChangeSet | undefined;
  #forms: Promise<Form[]> | undefined;
  #sectionName: string | undefined;
  /** What the user last did. It decides whether the panels keep an explanation that the cursor has left. */
  #gesture: Gesture = "replaced";

  constructor(client: EngineClient, settings: Settings, extensions: Extension, root?: ShadowRoot) {
    super();
    this.client = client;
    client.onFailure = (error) => this.fail(error);
    const loadAids = () => void this.#loadAids();
    this.view = new EditorView({
      root,
      extensions: [
        undoableSettings(settings),
        this.#language.of([]),
        this.#aids.of(EditorView.domEventObservers({ focus: loadAids, pointerover: loadAids })),
        EditorView.domEventObservers({ scroll: () => this.#listed.scrolled() && this.#questions.request() }),
        // A plugin hears of a keystroke before the editor redraws, so the engine works meanwhile.
        ViewPlugin.define(() => ({ update: (update) => this.#follow(update) })),
        editor(),
        extensions,
      ],
    });
    this.#listed = new ListedLines(this.view);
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

  /** The text that the answers are about. */
  get answered(): Text | undefined {
    return this.#assembled?.doc;
  }

  /** The answers describe the text and settings as they are now. */
  get current(): boolean {
    return this.answered === this.view.state.doc && this.#assembled?.settings === this.settings;
  }

  settled(): Promise<void> {
    return this.#questions.settled();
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

  /** The engine has stopped short in some other task. */
  fail(error: Error): void {
    this.#questions.fail(error);
  }

  async #loadAids(): Promise<void> {
    const { aids } = await import("../editor/aids");
    this.#loadedAids ??= aids(this);
    this.view.dispatch({ effects: this.#aids.reconfigure(this.#loadedAids) });
  }

  #follow(update: ViewUpdate): void {
    const gesture = gestureOf(update);
    if (!gesture) {
      const reshaped = update.viewportChanged || update.geometryChanged;
      if (reshaped && this.report && this.#listed.isOutgrown) this.#questions.request();
      return;
    }
    if (update.docChanged) this.#unsent = this.#unsent?.compose(update.changes) ?? update.changes;
    if (reconfigures(update)) this.#forms = undefined;
    this.#gesture = gesture;
    this.#typing.active = gesture === "typed";
    this.#questions.request();
    this.dispatchEvent(new Event("edit"));
    if (gesture === "replaced" || reconfigures(update) || (gesture === "typed" && this.notice)) this.tell(null);
  }

  async #ask(): Promise<void> {
    const { engine, settings, line } = this;
    const { doc } = this.view.state;
    const isReconfigured = settings !== this.#assembled?.settings;
    const source = isReconfigured ? doc.toString() : this.#unsent && splicesOf(this.#unsent);
    this.#unsent = undefined;
    const wanted = this.#listed.wanted(this.#typing.active && !isReconfigured);
    const [{ report = this.report, rows, subject }, target, vocabulary] = await Promise.all([
      engine.answer({ ...wanted, line, changed: source === undefined ? undefined : { source, settings } }),
      isReconfigured ? engine.target(settings) : this.target,
      isReconfigured ? engine.vocabulary(settings) : this.vocabulary,
    ]);
    if (vocabulary && isReconfigured) this.view.dispatch({ effects: this.#language.reconfigure(language(vocabulary)) });
    if (target?.id !== this.target?.id) this.subject = undefined;
    this.#assembled = { doc, settings };
    Object.assign(this, { report, target, vocabulary, obstacle: "" });
    if (!report || line !== this.line || !(this.current || this.#gesture === "typed")) return;

    this.#adopt(subject, report);
    // In a long source the next key may come first. The panels then follow a key behind, rather than wait for a pause.
    if (!this.current) return this.announce();
    this.#listed.take(wanted, rows, vocabulary?.wordSize ?? 1);
    this.#showAnswers();
  }

  #showAnswers(): void {
    const listing = { ...this.#listed.listing, cursorLine: this.line };
    const diagnostics = this.report?.diagnostics ?? [];
    this.announce(
      showListing.of(listing),
      showProblems.of({ ...listing, diagnostics, typing: this.#typing.active, apply: this.apply }),
    );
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
  #recover({ name, message }: Error): void {
    this.#assembled = this.report = this.#forms = undefined;
    const isInDescription = name === "SyntaxError" && this.settings.description !== null;
    this.obstacle = isInDescription ? message : "";
    this.held = isInDescription && this.instruction !== undefined && this.#gesture !== "replaced";
    if (!this.held) this.subject = undefined;
    this.#listed.clear();
    this.#showAnswers();
    if (isInDescription) return;
    this.client.restart();
    this.tell({
      message: `The assembler failed: ${message}. Your text is unharmed.`,
      action: { label: "Try again", run: () => this.#questions.request() },
    });
  }
}
