import type {
  Diagnostic,
  Form,
  Lens,
  Marks,
  Options,
  Plan,
  Program,
  Question,
  Report,
  Target,
  Vocabulary,
} from "asmlens";
import type { Definition } from "asmlens/compiler";
import { optionsOf, type Settings } from "../model/snippet";
import type { Answer, Request, Row, Splice, Subject } from "./answers";
import { type Flip, flip } from "./flip";
import { compiled, lensFor } from "./lenses";
import { rowsOf, subjectOf } from "./lines";
import { type Transcript, transcribe } from "./transcribe";

/** A source as the engine holds it. */
export interface Assembly {
  lens: Lens;
  options: Options;
  source: string;
  program: Program;
}

const OPENING_LINES = 200;

/** Holds the open source and answers in small pieces, so that little has to cross from a worker. */
export class Engine {
  #assembly: Assembly | undefined;

  get #open(): Assembly {
    if (!this.#assembly) throw new Error("no source is open");
    return this.#assembly;
  }

  async open(source: string, settings: Settings): Promise<Report> {
    const lens = await lensFor(settings);
    const options = optionsOf(settings);
    this.close();
    this.#assembly = { lens, options, source, program: lens.open(source, options) };
    return this.#assembly.program.report("bytes");
  }

  /** All that a keystroke needs, in one message. */
  async answer({ changed, first, last, line }: Request): Promise<Answer> {
    const report = changed && (await this.open(this.#edited(changed.source), changed.settings));
    return { report, rows: this.rows(first, last), subject: this.explain(line) };
  }

  #edited(source: string | Splice[]): string {
    if (typeof source === "string") return source;
    return source.reduce((old, { from, to, text }) => old.slice(0, from) + text + old.slice(to), this.#open.source);
  }

  close(): void {
    this.#assembly?.program.free();
    this.#assembly = undefined;
  }

  rows(first: number, last: number): Row[] {
    return rowsOf(this.#open.program, first, last);
  }

  explain(line: number): Subject {
    return subjectOf(this.#open.program, line);
  }

  flip(line: number, index: number, position: number): Flip {
    return flip(this.#open, this.explain(line), index, position);
  }

  /** What the file leaves out is added to the diagnostics. */
  object(): { bytes: Uint8Array; diagnostics: Diagnostic[] } {
    const { program } = this.#open;
    return { bytes: program.object(), diagnostics: program.report("bytes").diagnostics };
  }

  async target(settings: Settings): Promise<Target> {
    return (await lensFor(settings)).target;
  }

  async faults(description: string): Promise<Diagnostic[]> {
    return (await compiled(description, "")).diagnostics;
  }

  async definition(settings: Settings, form: number): Promise<Definition> {
    return (await import("asmlens/compiler")).definition(await lensFor(settings), { definition: form });
  }

  async questions(settings: Settings, plan: Plan): Promise<Question[]> {
    return (await import("asmlens/teaching")).questions(await lensFor(settings), plan, optionsOf(settings));
  }

  async mark(settings: Settings, question: Question, answer: string[]): Promise<Marks> {
    return (await import("asmlens/teaching")).mark(await lensFor(settings), question, answer, optionsOf(settings));
  }

  async vocabulary(settings: Settings): Promise<Vocabulary> {
    return (await lensFor(settings)).vocabulary(optionsOf(settings));
  }

  async forms(settings: Settings): Promise<Form[]> {
    return (await lensFor(settings)).forms(optionsOf(settings));
  }

  async transcribe(bytes: Uint8Array, settings: Settings): Promise<Transcript> {
    return transcribe(await lensFor(settings), { ...optionsOf(settings), link: null }, bytes);
  }

  async assembles(source: string, settings: Settings): Promise<boolean> {
    return (await lensFor(settings)).assemble(source, { ...optionsOf(settings), detail: "bytes" }).ok;
  }

  /** The line of the first instruction, preferably one of the given form. */
  firstInstruction(form?: string): number | undefined {
    const instructions = this.#open.program.instructions(1, OPENING_LINES);
    return (instructions.find((instruction) => instruction.form === form) ?? instructions[0])?.line;
  }
}
