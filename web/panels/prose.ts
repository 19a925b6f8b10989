import { html } from "lit";

/** The engine's sentences, in which backticks mark code. All of it stays text. */
export const prose = (text: string) =>
  text.split(/`([^`]*)`/).map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : piece));
