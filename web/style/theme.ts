import { css } from "lit";

/** Colours follow the inherited `color-scheme`. Sizes are in `em`, because a host page owns `rem`. */
export const theme = css`
  :host {
    --sans: var(--asmlens-font, Inter, system-ui, sans-serif);
    --mono: var(--asmlens-code-font, "JetBrains Mono", ui-monospace, Menlo, Consolas, monospace);
    --paper: var(--asmlens-background, light-dark(#ffffff, #14161b));
    --raised: light-dark(#ffffff, #20242c);
    --sunken: var(--asmlens-surface, light-dark(#eceef2, #2a2f39));
    --current: light-dark(#3b6fd410, #8fb4ff14);
    --rule: var(--asmlens-border, light-dark(#dde0e6, #333945));
    --stroke: light-dark(#858d9c, #737d8f);
    --ink: var(--asmlens-text, light-dark(#1a1e26, #e6e9ef));
    --faint: var(--asmlens-muted, light-dark(#586072, #a3abba));
    --focus: var(--asmlens-accent, light-dark(#1258b8, #8fbcff));
    --error: light-dark(#b42323, #ff9a94);
    --error-wash: light-dark(#fdf1f1, #351d1f);
    --right: light-dark(#0c6538, #8be0ae);
    --open: light-dark(#8f4a00, #f5b969);
    --open-wash: light-dark(#fffaf0, #262116);
    --label: light-dark(#6b32b8, #cbaaff);
    --directive: light-dark(#0b6670, #74d3dd);
    --register: light-dark(#1d4076, #b4cdf5);
    --literal: light-dark(#7a3d12, #ebc49f);
    --shadow: 0 0.4em 1.6em light-dark(#1a1e2626, #00000099);
    color: var(--ink);
    font-family: var(--sans);
    font-variant-ligatures: none;
    line-height: 1.45;
  }
`;

/** What every shadow root needs. */
export const basics = css`
  * { box-sizing: border-box; }
  [hidden] { display: none !important; }
  h1, h2, h3, p, ol, ul, dl, dd { margin: 0; padding: 0; }
  ol, ul { list-style: none; }
  code, .mono { font-family: var(--mono); font-size: 0.95em; }
  .quiet { color: var(--faint); }
  :focus-visible { outline: 2px solid var(--focus); outline-offset: 1px; }

  button, select, input, textarea { color: inherit; font: inherit; font-variant-ligatures: none; }
  button { padding: 0; border: none; background: none; text-align: start; cursor: pointer; }
  input { accent-color: var(--focus); }
  .control {
    min-height: 2.2em;
    padding: 0.3em 0.75em;
    border: 1px solid var(--rule);
    border-radius: 0.45em;
    background: var(--paper);
    &:hover { border-color: var(--stroke); }
    &.primary { border-color: var(--ink); background: var(--ink); color: var(--paper); }
    &:disabled { opacity: 0.5; cursor: default; }
  }
  .pill {
    display: inline-block;
    padding: 0.05em 0.65em;
    border: 1px solid var(--rule);
    border-radius: 1em;
    color: var(--faint);
    font-size: 0.86em;
  }
  button.pill {
    padding-block: 0.15em;
    border-color: var(--focus);
    background: var(--paper);
    color: var(--focus);
    &:hover { background: var(--focus); color: var(--paper); }
  }

  table { width: 100%; border-collapse: collapse; }
  th { color: var(--faint); font-size: 0.86em; font-weight: 500; text-align: start; }
  th, td { padding: 0.3em 1em 0.3em 0; vertical-align: baseline; }
  td { border-top: 1px solid var(--rule); }
  summary { width: fit-content; color: var(--faint); font-size: 0.9em; cursor: pointer; }

  .hue-opcode { --hue: light-dark(#3d4452, #cfd4de); --wash: var(--sunken); }
  .hue-syntax { --hue: light-dark(#5a5410, #ddd68b); --wash: light-dark(#f1efd2, #37351c); }
  .hue-0 { --hue: var(--asmlens-operand-0, light-dark(#0f52ab, #9cc6ff)); --wash: var(--asmlens-operand-0-background, light-dark(#dbeaff, #1b3354)); }
  .hue-1 { --hue: var(--asmlens-operand-1, light-dark(#0c6538, #8be0ae)); --wash: var(--asmlens-operand-1-background, light-dark(#d7f3e2, #163b2a)); }
  .hue-2 { --hue: var(--asmlens-operand-2, light-dark(#8a4500, #ffc680)); --wash: var(--asmlens-operand-2-background, light-dark(#ffe6c7, #4a3012)); }
  .hue-3 { --hue: var(--asmlens-operand-3, light-dark(#6730b5, #d3b6ff)); --wash: var(--asmlens-operand-3-background, light-dark(#ebe0ff, #372659)); }
  .hue-4 { --hue: var(--asmlens-operand-4, light-dark(#a01c5c, #ffadd2)); --wash: var(--asmlens-operand-4-background, light-dark(#ffdfed, #4f1e36)); }
  .hue-5 { --hue: var(--asmlens-operand-5, light-dark(#08616c, #85e0ea)); --wash: var(--asmlens-operand-5-background, light-dark(#d2f1f5, #123c42)); }

  .as-comment { color: var(--faint); font-style: italic; }
  .as-keyword { font-weight: 700; }
  .as-label { color: var(--label); }
  .as-directive { color: var(--directive); }
  .as-register { color: var(--register); }
  .as-number, .as-string { color: var(--literal); }

  .token {
    padding: 0.05em 0.15em;
    border-radius: 0.25em;
    background: var(--wash);
    color: var(--hue);
    box-decoration-break: clone;
    &.lit { background: var(--hue); color: var(--paper); }
  }
`;
