import { configure, moveToEndOf, replaceAll } from "../editor/changes";
import type { Transcript } from "../engine/transcribe";
import { tellWithUndo } from "../inspector/edits";
import type { Workbench } from "../inspector/workbench";
import { drafts } from "../model/drafts";
import { counted } from "../model/numbers";
import { defaultSettings, findTarget, hasSameTexts, type Settings, type Snippet } from "../model/snippet";

export const fetchLessons = () => import("../lessons/lessons");

/**
 * Replaces all that is in the editor. The user's own text is one undo away, and among the drafts.
 * Without a line, the cursor goes to the first instruction, or the first of the given form.
 */
export async function open(bench: Workbench, snippet: Snippet, form?: string): Promise<void> {
  const { settings, source, line, practice = null } = snippet;
  const replaced = bench.snippet;
  bench.practise(practice);
  replaceAll(bench.view, settings, source, line ?? 1);
  if (replaced.source.trim() && !hasSameTexts(replaced, snippet)) offerUndo(bench, replaced);
  if (line !== null) return;
  const { selection } = bench.view.state;
  await bench.settled();
  const first = bench.current && (await bench.engine.firstInstruction(form));
  if (first && selection === bench.view.state.selection) moveToEndOf(bench.view, first);
}

async function offerUndo(bench: Workbench, replaced: Snippet): Promise<void> {
  const { doc } = bench.view.state;
  const { isLesson } = await fetchLessons();
  if (isLesson(replaced) || doc !== bench.view.state.doc || bench.notice) return;
  tellWithUndo(bench, "Opened in place of your text. Whatever you edited is kept under Examples.");
}

/** The user's text stays. An untouched lesson that the new target cannot assemble gives way to one that it can. */
export async function retarget(bench: Workbench, settings: Settings): Promise<void> {
  const { snippet, practice } = bench;
  const { isLesson, lessonsFor } = await fetchLessons();
  if (isLesson(snippet) && !(await bench.engine.assembles(snippet.source, settings))) {
    for (const lesson of lessonsFor(settings.target)) {
      const fits = await bench.engine.assembles(lesson.source, settings);
      // The target's tables may have taken long enough for the user to start typing.
      if (!hasSameTexts(bench.snippet, snippet)) break;
      if (fits) return open(bench, { ...lesson, settings, practice });
    }
  }
  configure(bench.view, settings);
}

export function switchTarget(bench: Workbench, target: string): Promise<void> {
  const { syntax } = bench.settings;
  const keepsSyntax = findTarget(target)?.syntaxes.some(({ id }) => id === syntax);
  return retarget(bench, { ...defaultSettings(target), syntax: keepsSyntax ? syntax : null });
}

/** The user's last description, or else one to start from. */
export async function switchToOwnSet(bench: Workbench): Promise<void> {
  return open(bench, drafts().find(({ settings }) => settings.description !== null) ?? (await fetchLessons()).starter);
}

/** Why some lines of a disassembly are data. Empty if none is. */
export function caveats({ undecoded, verbatim }: Transcript): string {
  const sentences = [
    undecoded > 0 && `No instruction fits ${counted(undecoded, "line")}, so the bytes stay as data.`,
    verbatim > 0 &&
      `The text of ${counted(verbatim, "instruction")} would assemble to other bytes, so these stay as data.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
