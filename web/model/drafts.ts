import { findTarget, hasSameTexts, type Snippet } from "./snippet";
import { store, stored } from "./storage";

const KEY = "asmlens.drafts";

/** Every source and description that the user has edited in this browser, newest first. */
export function drafts(): Snippet[] {
  return allDrafts().filter(({ settings }) => settings.description !== null || findTarget(settings.target));
}

/**
 * A draft has no name: it is known by its texts, and replaces the one that it grew from.
 * So two tabs that edit one draft end with two drafts, and neither overwrites the other.
 * Returns whether the browser kept it.
 */
export function keepDraft(draft: Snippet, grewFrom: Snippet | undefined): boolean {
  const others = allDrafts().filter(
    (other) => !hasSameTexts(other, draft) && !(grewFrom && hasSameTexts(other, grewFrom)),
  );
  return store("localStorage", KEY, JSON.stringify([draft, ...others]));
}

export function deleteDraft(draft: Snippet): void {
  store("localStorage", KEY, JSON.stringify(allDrafts().filter((other) => !hasSameTexts(other, draft))));
}

function allDrafts(): Snippet[] {
  return JSON.parse(stored("localStorage", KEY) ?? "[]");
}
