import type { Fixup, Outcome } from "asmlens";
import { html } from "lit";
import { prose } from "./prose";
import { hueOf } from "./spot";
import { panel, type Story } from "./story";
import { workingLine, workingLines } from "./working";

const OUTCOMES: Record<Outcome, string> = {
  resolved: "resolved",
  relocation: "left as a relocation",
  linked: "linked",
  failed: "failed",
};

function placeholder({ lit }: Story, { placeholder }: Fixup) {
  const field = (bits: string, index: number) =>
    bits.includes("?")
      ? html`<span class="token ${lit.fields.has(index) ? "lit" : ""}" data-field=${index}>${bits}</span>${" "}`
      : `${bits} `;
  return html`<code>${placeholder.map(field)}</code>`;
}

function fixup(story: Story, fixup: Fixup) {
  const { kind, operand, expression, working, outcome, relocation, reason } = fixup;
  const relaxations = story.instruction.steps.filter(({ kind }) => kind === "relax");
  const life = html`
    <dl class="working ${operand === null ? "hue-opcode" : hueOf(operand)}">
      ${relaxations.map(({ from, reason }) => workingLine("Relaxed", html`from <code>${from}</code>: ${prose(reason)}`))}
      ${workingLine("Left open", placeholder(story, fixup))}
      ${workingLines(working)}
      ${workingLine("Outcome", [relocation && html`<code>${relocation}</code> `, prose(reason)])}
    </dl>
  `;
  return panel("Fixup", life, html`<code>${kind}</code> for <code>${expression}</code>: ${OUTCOMES[outcome]}`);
}

export const fixups = (story: Story) => story.instruction.fixups.map((one) => fixup(story, one));
