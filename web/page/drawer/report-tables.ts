import type { Diagnostic, Symbol as Label, Relocation } from "asmlens";
import { css, html, nothing } from "lit";
import { goTo } from "../../editor/changes";
import type { Workbench } from "../../inspector/workbench";
import { hexAddress, hexLiteral } from "../../model/numbers";
import { problem } from "../../panels/problem";

const lineButton = ({ view }: Workbench, line: number, column?: number) =>
  line > 0 ? html`<button class="line" @click=${() => goTo(view, line, column)}>line ${line}</button>` : nothing;

const table = (headings: string[], rows: unknown[][]) => html`
  <table>
    <thead><tr>${headings.map((heading) => html`<th>${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>
`;

const code = (text: unknown) => html`<code>${text}</code>`;

export const symbolTable = (bench: Workbench, symbols: Label[]) =>
  table(
    ["Name", "Section", "Value", "Scope", "Source"],
    symbols.map(({ name, section, value, global, line }) => [
      code(name),
      section === null ? "undefined" : code(section),
      section === null ? nothing : code(hexLiteral(value)),
      global ? "global" : "local",
      lineButton(bench, line),
    ]),
  );

export const relocationTable = (bench: Workbench, relocations: Relocation[]) =>
  table(
    ["Place", "Type", "Symbol", "Addend", "Source"],
    relocations.map(({ section, offset, type, symbol, addend, line }) => [
      code(`${section}+${hexAddress(offset)}`),
      code(type),
      code(symbol),
      code(addend),
      lineButton(bench, line),
    ]),
  );

export const problemList = (bench: Workbench, diagnostics: Diagnostic[]) => html`
  <ul class="problems">
    ${diagnostics.map((one) => html`<li>${lineButton(bench, one.line, one.column)} ${problem(one, bench.apply)}</li>`)}
  </ul>
`;

export const reportTableStyles = css`
  table { font-size: 0.92em; }
  th, td { padding-block: 0.15em; white-space: nowrap; }
  .line { color: var(--focus); text-decoration: underline; text-underline-offset: 0.2em; white-space: nowrap; }
  .problems { display: grid; gap: 0.4em; font-size: 0.92em; }
  .problems li { display: flex; gap: 0.8em; align-items: baseline; }
  .problems .problem { flex: auto; }
`;
