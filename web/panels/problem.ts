import type { Diagnostic, Fix, Severity } from "asmlens";
import { css, html, nothing } from "lit";
import { prose } from "./prose";

const SEVERITIES: Record<Severity, string> = { error: "Error", warning: "Warning", note: "Note" };

export const fixButton = (fix: Fix, apply: (fix: Fix) => void) =>
  html`<button class="pill" @click=${() => apply(fix)}>${prose(fix.label)}</button>`;

export const problem = ({ severity, message, notes, fixes }: Diagnostic, apply?: (fix: Fix) => void) => html`
  <div class="problem ${severity}">
    <p><b>${SEVERITIES[severity]}:</b> ${prose(message)}</p>
    ${notes.map((note) => html`<p class="quiet">${prose(note)}</p>`)}
    ${apply && fixes.length > 0 ? html`<p class="fixes">${fixes.map((fix) => fixButton(fix, apply))}</p>` : nothing}
  </div>
`;

export const problemStyles = css`
  .problem {
    display: grid;
    gap: 0.25em;
    padding: 0.5em 0.8em;
    border-left: 3px solid var(--stroke);
    border-radius: 0 0.3em 0.3em 0;
    background: var(--current);
    font-family: var(--sans);
    line-height: 1.45;
    overflow-wrap: anywhere;
    &.error { border-color: var(--error); background: var(--error-wash); }
    &.warning { border-color: var(--open); background: var(--open-wash); }
    .fixes { display: flex; flex-wrap: wrap; gap: 0.4em; }
  }
`;
