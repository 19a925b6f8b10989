import { html, nothing } from "lit";
import { lessons } from "../examples/lessons";
import { deleteDraft, drafts } from "../model/drafts";
import { counted } from "../model/numbers";
import { findTarget, nameOf, type Snippet } from "../model/snippet";
import type { Workbench } from "../workbench";
import { open } from "./actions";

const OWN = "Your own";

const targetOf = ({ settings }: Snippet) => (settings.description === null ? findTarget(settings.target) : undefined);

function draftRow(bench: Workbench, draft: Snippet, redraw: () => void) {
  const lines = draft.source.split("\n");
  const title = (lines[(draft.line ?? 1) - 1]?.trim() || draft.source.trim() || "No source").slice(0, 32);
  const remove = (event: Event) => {
    event.stopPropagation();
    if (confirm(`Delete this draft of ${counted(lines.length, "line")} for good?`)) deleteDraft(draft);
    redraw();
  };
  return html`
    <div class="draft">
      <button @click=${() => open(bench, draft)}>
        <code>${title}</code> <span class="quiet">${nameOf(targetOf(draft)) || `${OWN} set`}, ${counted(lines.length, "line")}</span>
      </button>
      <button aria-label="Delete the draft ${title}" @click=${remove}>×</button>
    </div>
  `;
}

/** The lessons by family, the current one first, then the user's drafts. */
export function examplesMenu(bench: Workbench, redraw: () => void) {
  const current = bench.target?.familyTitle;
  const families = [...Map.groupBy(lessons, (lesson) => targetOf(lesson)?.familyTitle ?? OWN)];
  families.sort(([a], [b]) => Number(b === current) - Number(a === current));
  const kept = drafts();
  const group = (title: string, rows: unknown) =>
    html`<div role="group" aria-label=${title}><h2>${title}</h2>${rows}</div>`;
  return html`
    <div class="columns">
      ${families.map(([family, lessons]) =>
        group(
          family,
          lessons.map(
            (lesson) => html`<button class="lesson" @click=${() => open(bench, lesson)}>${lesson.title}</button>`,
          ),
        ),
      )}
    </div>
    ${
      kept.length > 0
        ? group(
            "Your drafts",
            kept.map((draft) => draftRow(bench, draft, redraw)),
          )
        : nothing
    }
  `;
}
