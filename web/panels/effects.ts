import { css, html, nothing } from "lit";
import { prose } from "./prose";
import { panel, type Story } from "./story";

function registers(named: string[], implicit: string[]) {
  const items = [...named.map((name) => `\`${name}\``), ...implicit.map((name) => `\`${name}\` (implicit)`)];
  return items.length > 0 ? prose(items.join(", ")) : "no register";
}

const entry = (term: string, content: unknown) => html`<div><dt>${term}</dt> <dd>${content}</dd></div>`;

export function effects({ instruction: { effects, extensions } }: Story) {
  return panel(
    "Effects",
    html`
      <dl class="effects">
        ${entry("Reads", registers(effects.reads, effects.implicitReads))}
        ${entry("Writes", registers(effects.writes, effects.implicitWrites))}
        ${effects.flags.length > 0 ? entry("Kind", effects.flags.join(", ")) : nothing}
        ${entry("Needs", extensions.length > 0 ? prose(extensions.join(", ")) : "no extension")}
      </dl>
    `,
  );
}

export const effectStyles = css`
  .effects {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em 1.8em;
    dt, dd { display: inline; }
    dt { color: var(--faint); }
  }
`;
