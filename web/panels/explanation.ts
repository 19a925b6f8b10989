import { css, html, nothing } from "lit";
import { byteStyles } from "./bytes";
import { candidateStyles, candidates } from "./candidates";
import { diagramStyles } from "./diagram";
import { effectStyles, effects } from "./effects";
import { encoding, encodingStyles } from "./encoding";
import { fixups } from "./fixups";
import { heading, headingStyles } from "./heading";
import { operandStyles, operands } from "./operands";
import { panelStyles, type Story } from "./story";
import { workingStyles } from "./working";

const PANELS = { summary: heading, encoding, operands, fixups, candidates, effects };

/** One instruction, told in full or by the named panels. Each is a function of the story, with a sheet for its host to adopt. */
export const explanation = (story: Story, shown = Object.keys(PANELS)) =>
  html`<div class="explanation">${Object.entries(PANELS).map(([name, panel]) => (shown.includes(name) ? panel(story) : nothing))}</div>`;

export const explanationStyles = [
  css`.explanation { container-type: inline-size; }`,
  panelStyles,
  headingStyles,
  diagramStyles,
  byteStyles,
  encodingStyles,
  workingStyles,
  operandStyles,
  candidateStyles,
  effectStyles,
];
