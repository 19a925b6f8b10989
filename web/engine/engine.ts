import type {
  Data,
  Diagnostic,
  Drawn,
  Form,
  Instruction,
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
import type { Remote } from "comlink";
import { optionsOf, type Settings } from "../model/snippet";
import { type Flip, flip } from "./flip";
import { compiled, lensFor } from "./lenses";
import { type Transcript, transcribe } from "./transcribe";

/** A source as the engine holds it. */
export interface Assembly {
  lens: Lens;
  options: Options;
  source: string;
  program: Program;
}

/** What one line of source became. */
export interface Row {
  line: number;
  pieces: (Instruction | Data)[];
  /** Pieces left out: one `.rept` can make thousands. */
  omitted: number;
}

/** A line, explained. */
export interface Subject {
  line: number;
  instructions: Drawn[];
  omitted: number;
  /** The line's bytes where it is a directive. They are explained too, if they are code. */
  data: Data[];
}

export interface Request {
  changed?: { source: string; settings: Settings };
  /** The lines to list, and the one to explain. */
  first: number;
  last: number;
  line: number;
}

export interface Answer {
  report?: Report;
  rows: Row[];
  subject: Subject;
}

/** An engine on this thread or in a worker. Every call is awaited. */
export type EngineHandle = Engine | Remote<Engine>;

export interface EngineClient {
  readonly remote: EngineHandle;
  /** After a failure the engine's memory cannot be trusted. */
  restart(): void;
}

const MOST_LISTED = 8;
const MOST_EXPLAINED = 64;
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

  /** All that a keystroke needs, in one message. Without a source, it is about the one that is open. */
  async answer({ changed, first, last, line }: Request): Promise<Answer> {
    const report = changed && (await this.open(changed.source, changed.settings));
    return { report, rows: this.rows(first, last), subject: this.explain(line) };
  }

  close(): void {
    this.#assembly?.program.free();
    this.#assembly = undefined;
  }

  rows(first: number, last: number): Row[] {
    const { program } = this.#open;
    const lines = Map.groupBy([...program.instructions(first, last), ...program.data(first, last)], ({ line }) => line);
    const rows = Array.from(lines, ([line, all]) => {
      const pieces = all.filter(({ bytes }) => bytes.length > 0).sort((a, b) => a.offset - b.offset);
      return { line, pieces: pieces.slice(0, MOST_LISTED), omitted: Math.max(0, pieces.length - MOST_LISTED) };
    });
    return rows.filter(({ pieces }) => pieces.length > 0).sort((a, b) => a.line - b.line);
  }

  explain(line: number): Subject {
    const { program } = this.#open;
    const written = program.draw(line);
    const data = written.length > 0 ? [] : program.data(line, line).filter(({ size }) => size > 0);
    const instructions = data.length === 1 && data[0] ? this.#asCode(data[0]) : written;
    return {
      line,
      instructions: instructions.slice(0, MOST_EXPLAINED),
      omitted: Math.max(0, instructions.length - MOST_EXPLAINED),
      data: data.slice(0, MOST_EXPLAINED),
    };
  }

  /** Data among the code that is exactly one instruction, such as an encoding that no text gives. */
  #asCode({ line, section, offset, address, size, bytes }: Data): Drawn[] {
    if (!section.startsWith(".text") || bytes.length < size) return [];
    const instructions = this.#open.program.draw(line, bytes).filter(({ bytes }) => bytes.length === size);
    return instructions.map((instruction) => ({ ...instruction, line, section, offset, address, column: null }));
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

/** For small sources, and for pages that may start no worker. All such engines share one WebAssembly instance. */
export class LocalClient implements EngineClient {
  remote = new Engine();

  restart(): void {
    this.remote = new Engine();
  }
}
