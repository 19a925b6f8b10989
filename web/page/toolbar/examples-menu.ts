import { html, nothing } from "lit";
import type { Workbench } from "../../inspector/workbench";
import { type Lesson, lessons } from "../../lessons/lessons";
import { deleteDraft, drafts } from "../../model/drafts";
import { counted } from "../../model/numbers";
import { findTarget, nameOf, type Snippet } from "../../model/snippet";
import { open } from "../actions";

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
  const group = (title: string, rows: unknown[]) =>
    rows.length > 0 ? html`<div role="group" aria-label=${title}><h2>${title}</h2>${rows}</div>` : nothing;
  const lessonRow = (lesson: Lesson) =>
    html`<button class="lesson" @click=${() => open(bench, lesson)}>${lesson.title}</button>`;
  const draftRows = drafts().map((draft) => draftRow(bench, draft, redraw));
  return html`
    <div class="columns">${families.map(([family, lessons]) => group(family, lessons.map(lessonRow)))}</div>
    ${group("Your drafts", draftRows)}
  `;
}
