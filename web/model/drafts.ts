import { findTarget, type Snippet } from "./snippet";

const KEY = "asmlens.drafts";

/** Every source that the user has edited in this browser, newest first. */
export function drafts(): Snippet[] {
  return stored().filter(({ settings }) => findTarget(settings.target));
}

/**
 * A draft has no name: it is known by its text, and replaces the text that it grew from.
 * So two tabs that edit one draft end with two drafts, and neither overwrites the other.
 */
export function keepDraft(draft: Snippet, grewFrom: string): void {
  const others = stored().filter(({ source }) => source !== grewFrom && source !== draft.source);
  localStorage.setItem(KEY, JSON.stringify([draft, ...others]));
}

export function deleteDraft(draft: Snippet): void {
  localStorage.setItem(KEY, JSON.stringify(stored().filter(({ source }) => source !== draft.source)));
}

function stored(): Snippet[] {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
}
