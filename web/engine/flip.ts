import type { Edit, Explained } from "asmlens";
import { counted, hasBit, hexBytes, joinBytes, sameBytes } from "../model/numbers";
import type { Subject } from "./answers";
import type { Assembly } from "./engine";
import { piecesOf } from "./lines";
import { asData } from "./transcribe";

export interface Flip {
  /** Null if the source has to stay as it is. */
  edit: Edit | null;
  /** The line of the new instruction, once the edit is made. */
  line: number;
  message: string;
}

/** A way to write the new instruction, and what the user should know if it is the one taken. */
interface Spelling {
  text: string;
  caveat?: string;
}

/** Finds the edit that changes one bit of one instruction. Each spelling is tried in place before it is believed. */
export function flip(assembly: Assembly, subject: Subject, index: number, position: number): Flip {
  const { line, instructions } = subject;
  const refuse = (message: string): Flip => ({ edit: null, line, message });
  const before = instructions[index];
  if (!before) return refuse("This line has no instruction.");

  const flipped = before.bytes.map((byte, at) => (at === position >> 3 ? byte ^ (1 << (position & 7)) : byte));
  const decoded = assembly.program.disassembleAt(line, flipped);
  const after = decoded.instructions.find(({ offset }) => offset === 0);
  if (!after) {
    return refuse(
      `That flip gives \`${hexBytes(flipped)}\`: ${decoded.diagnostics[0]?.message}. The line is unchanged.`,
    );
  }

  const lineText = assembly.source.split("\n", line)[line - 1] ?? "";
  const span = subject.data.length > 0 ? directiveSpan(lineText) : statementSpan(before);
  if (!span) return refuse(`That flip gives \`${after.text}\`, but a macro made this instruction. Edit the macro.`);

  // A pseudo-instruction has no text for one of its parts, so it is written out in full.
  const siblings = instructions.filter(({ column }) => column === before.column);
  const wanted = joinBytes(instructions.map((instruction) => (instruction === before ? after : instruction)));
  const newLine = `\n${lineText.slice(0, span.column - 1).replace(/[^\t]/g, " ")}`;
  for (const spelling of spellings(assembly, before, after, position)) {
    const texts = siblings.map((sibling) => (sibling === before ? spelling.text : sibling.text));
    const edit = { line, ...span, text: texts.join(newLine) };
    if (!gives(assembly, edit, line + siblings.length - 1, wanted)) continue;
    const dropped = flipped.length - after.bytes.length;
    const sentences = [
      `Now \`${after.text}\`.`,
      siblings.length > 1 && `\`${before.statement}\` made ${siblings.length} instructions, which are now written out.`,
      dropped > 0 && `It is shorter, so the ${counted(dropped, "byte")} after it went.`,
      spelling.caveat,
    ];
    return { edit, line: line + siblings.indexOf(before), message: sentences.filter(Boolean).join(" ") };
  }
  return refuse(`That flip gives \`${after.text}\`, but no text in this place assembles to those bytes.`);
}

type Span = Pick<Edit, "column" | "endColumn">;

const statementSpan = ({ column, statement }: Explained): Span | undefined =>
  column === null ? undefined : { column, endColumn: column + statement.length };

/** All that follows the labels, the comment too: it names the instruction that the bytes were. */
const directiveSpan = (lineText: string): Span => ({
  column: lineText.replace(/^(\s*[\w.$]+:)*\s*/, (labels) => " ".repeat(labels.length)).search(/\S/) + 1,
  endColumn: lineText.length + 1,
});

/** Best first: with the labels that the line had, as the disassembler prints it, as data. */
function spellings({ lens, options }: Assembly, before: Explained, after: Explained, position: number): Spelling[] {
  const [comment] = lens.vocabulary(options).comments;
  const symbolic = before.fixups.map(({ expression }) => `\`${expression}\``).join(" and ");
  const lost = symbolic && `The bits no longer follow ${symbolic}, so a number stands in its place.`;
  const asBytes = "That text would assemble to other bytes, so these are written as data.";
  const labelled = withLabelsOf(before, after, position);
  return [
    ...(labelled ? [{ text: labelled }] : []),
    { text: after.text, caveat: lost },
    { text: asData(after.bytes, after.text, comment), caveat: `${asBytes} ${lost}`.trim() },
  ];
}

/** The new instruction's text, with the old one's symbolic operands, if the flip left their bits alone. */
function withLabelsOf(before: Explained, after: Explained, position: number): string | undefined {
  if (before.fixups.length === 0 || before.fixups.some(({ mask }) => hasBit(mask, position))) return undefined;
  const symbolic = before.operands.filter((_, index) => before.fixups.some(({ operand }) => operand === index));
  let text = after.statement;
  for (const { name, start, end } of after.operands.toSorted((a, b) => b.start - a.start)) {
    const written = symbolic.find((operand) => operand.name === name);
    if (written) text = text.slice(0, start) + written.text + text.slice(end);
  }
  return text === after.statement ? undefined : text;
}

function gives({ lens, options, source }: Assembly, edit: Edit, lastLine: number, wanted: Uint8Array): boolean {
  const lines = source.split("\n");
  const old = lines[edit.line - 1] ?? "";
  lines[edit.line - 1] = old.slice(0, edit.column - 1) + edit.text + old.slice(edit.endColumn - 1);
  const program = lens.open(lines.join("\n"), options);
  const pieces = piecesOf(program, edit.line, lastLine);
  program.free();
  return sameBytes(wanted, joinBytes(pieces));
}
