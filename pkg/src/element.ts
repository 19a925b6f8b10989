// @ts-expect-error: Vite bundles this from web/element, after these files are compiled.
import * as bundled from "../bundled/element.js";
import type { Marks, Question, Report } from "./index.js";

/** The `detail` of the element's `change` event. */
export interface Change {
  source: string;
  /** The selected line. */
  line: number;
  report: Report;
}

/** The `detail` of the element's `mark` event. */
export interface Marked {
  /** The question's place in its set, from 1. */
  number: number;
  question: Question;
  answer: string[];
  marks: Marks;
  /** How many of its fields the student has had revealed. */
  revealed: number;
}

export interface AsmLensElement extends HTMLElement {
  /** The source as it is now, with the reader's edits. */
  source: string;
  /** Without `instructions`. Undefined until the element has been seen. */
  readonly report: Report | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "asm-lens": AsmLensElement;
  }
}

/**
 * Makes a figure of each code block that has a class such as `asmlens-rv32g`, and of each that the selector `blocks` finds.
 * Call it again when a page's content is replaced.
 */
export const upgradeBlocks: (options?: { blocks?: string; attributes?: Record<string, string> }) => void =
  bundled.upgradeBlocks;

bundled.defineElement(new URL("../bundled/playground.html", import.meta.url));
