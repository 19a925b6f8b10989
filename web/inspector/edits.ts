import { undo } from "@codemirror/commands";
import { applyEdit, configure } from "../editor/changes";
import { firstPlacement } from "../model/placement";
import type { Workbench } from "./workbench";

export function tellWithUndo(bench: Workbench, message: string): void {
  bench.tell({ message, action: { label: "Undo", run: () => undo(bench.view) } });
}

export function setLinked(bench: Workbench, linked: boolean): void {
  if (bench.report) configure(bench.view, { link: linked ? firstPlacement(bench.report) : null });
}

export async function flipBit(bench: Workbench, position: number): Promise<void> {
  await bench.settled();
  if (!bench.subject || bench.held) return;
  const { doc } = bench.view.state;
  const { edit, line, message } = await bench.engine.flip(bench.subject.line, bench.chosen, position);
  if (doc !== bench.view.state.doc) return;
  if (!edit) return bench.tell({ message });
  applyEdit(bench.view, edit, line);
  tellWithUndo(bench, message);
  await bench.settled();
  // The new instruction may have other fields, so the focus is put back on the bit once they are drawn.
  await new Promise(requestAnimationFrame);
  (bench.view.root as ShadowRoot)
    .querySelector<HTMLElement>(`[data-position="${position}"]`)
    ?.focus({ preventScroll: true });
}
