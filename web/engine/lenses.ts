import { type Lens, load } from "asmlens";
import type { Compiled } from "asmlens/compiler";
import type { Settings } from "../model/snippet";

/** Each keystroke in a description makes a new one, so only the last few are kept. */
const MOST_KEPT = 16;

const kept = new Map<string, Compiled>();

export async function compiled(description: string, target: string): Promise<Compiled> {
  const key = `${target} ${description}`;
  const result = kept.get(key) ?? (await (await import("asmlens/compiler")).compile(description, target));
  kept.set(key, result);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
  return result;
}

/** Rejects with a `SyntaxError` if the settings have a description, and it has errors. */
export async function lensFor({ target, description }: Settings): Promise<Lens> {
  if (description === null) return load(target);
  const { lens, diagnostics } = await compiled(description, target);
  if (lens) return lens;
  const [{ line, message } = { line: 0 }] = diagnostics;
  throw new SyntaxError(`in ${line ? `line ${line} of ` : ""}the description, ${message}`);
}
