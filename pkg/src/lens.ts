import type * as engine from "../generated/engine.js";
import type {
  Options as AllOptions,
  Data,
  Detail,
  Explanation,
  Form,
  Instruction,
  Link,
  Report,
  Target,
  Vocabulary,
} from "../generated/report.js";

export type Options = Partial<Omit<AllOptions, "link"> & { link: Partial<Link> | null }>;
export type Explained = Instruction & Explanation;
export type ExplainedReport = Omit<Report, "instructions"> & { instructions: Explained[] };

/** One target's assembler and disassembler. Faults in the input come back as diagnostics. */
export class Lens {
  readonly target: Target;
  readonly #lens: engine.Lens;

  constructor(target: Target, lens: engine.Lens) {
    this.target = target;
    this.#lens = lens;
  }

  assemble(source: string, options: Options & { detail: "explain" }): ExplainedReport;
  assemble(source: string, options?: Options): Report;
  assemble(source: string, options: Options = {}): Report {
    return this.#lens.assemble(source, options);
  }

  disassemble(bytes: Uint8Array, options: Options & { detail: "explain" }): ExplainedReport;
  disassemble(bytes: Uint8Array, options?: Options): Report;
  disassemble(bytes: Uint8Array, options: Options = {}): Report {
    return this.#lens.disassemble(bytes, options);
  }

  /** Assembles once and keeps the result, so that an editor can ask about a few lines at a time. */
  open(source: string, options: Options = {}): Program {
    return new Program(this.#lens.open(source, options));
  }

  vocabulary(options: Options = {}): Vocabulary {
    return this.#lens.vocabulary(options);
  }

  forms(options: Options = {}): Form[] {
    return this.#lens.forms(options);
  }
}

/** An assembled source. Lines count from 1, and ranges include both ends. */
export class Program {
  readonly #program: engine.Program;

  constructor(program: engine.Program) {
    this.#program = program;
  }

  report(detail: Detail = "listing"): Report {
    return this.#program.report(detail);
  }

  instructions(first: number, last: number): Instruction[] {
    return this.#program.instructions(first, last, "listing");
  }

  explain(line: number): Explained[] {
    return this.#program.instructions(line, line, "explain");
  }

  data(first: number, last: number): Data[] {
    return this.#program.data(first, last);
  }

  /** Explains bytes as they would be read at that line: in its mode, syntax and features. */
  disassembleAt(line: number, bytes: Uint8Array): ExplainedReport {
    return this.#program.disassemble_at(line, bytes, "explain");
  }

  /** An ELF relocatable file. Throws if the source has errors. */
  object(): Uint8Array {
    return this.#program.object();
  }

  /** Releases the engine's memory now, ahead of the garbage collector. */
  free(): void {
    this.#program.free();
  }
}
