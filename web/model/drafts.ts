import { findTarget, type Snippet } from "./snippet";

const KEY = "asmlens.drafts";

/** Every source and description that the user has edited in this browser, newest first. */
export function drafts(): Snippet[] {
  return stored().filter(({ settings }) => settings.description !== null || findTarget(settings.target));
}

/**
 * A draft has no name: it is known by its texts, and replaces the one that it grew from.
 * So two tabs that edit one draft end with two drafts, and neither overwrites the other.
 */
export function keepDraft(draft: Snippet, grewFrom: Snippet | undefined): void {
  const others = stored().filter(
    (other) => !hasSameTexts(other, draft) && !(grewFrom && hasSameTexts(other, grewFrom)),
  );
  localStorage.setItem(KEY, JSON.stringify([draft, ...others]));
}

export function deleteDraft(draft: Snippet): void {
  localStorage.setItem(KEY, JSON.stringify(stored().filter((other) => !hasSameTexts(other, draft))));
}

export const hasSameTexts = (a: Snippet, b: Snippet): boolean =>
  a.source === b.source && a.settings.description === b.settings.description;

function stored(): Snippet[] {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
}
