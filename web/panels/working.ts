import type { Working } from "asmlens";
import { css, html } from "lit";
import { prose } from "./prose";

export const workingLine = (label: string, content: unknown) => html`<dt>${prose(label)}</dt><dd>${content}</dd>`;

export const workingLines = (working: Working[]) =>
  working.map(({ label, value, remark }) =>
    workingLine(label, html`<code>${value}</code> <span class="quiet">${prose(remark)}</span>`),
  );

export const workingStyles = css`
  .working {
    display: grid;
    grid-template-columns: fit-content(30%) minmax(0, 1fr);
    gap: 0.3em 1.2em;
    align-items: baseline;
    padding: 0.6em 0.9em;
    border: 1px solid var(--rule);
    border-left: 3px solid var(--hue, var(--rule));
    border-radius: 0.4em;
    dt { color: var(--faint); }
    dd { overflow-wrap: anywhere; }
    dd > code:first-child { margin-right: 0.5em; white-space: pre-wrap; }
    @container (width < 30em) {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
      dd + dt { margin-top: 0.4em; }
    }
  }
`;
