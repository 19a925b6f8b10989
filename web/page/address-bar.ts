import { lessonsFor } from "../examples/lessons";
import { drafts } from "../model/drafts";
import { LONGEST_LINKED_SOURCE, readLink, writeLink } from "../model/link";
import { readMachineCode } from "../model/machine-code";
import { findTarget, nameOf, type Settings, type Snippet } from "../model/snippet";
import type { Workbench } from "../workbench";
import { caveats, open, retarget } from "./actions";

/** Opens what the fragment asks for. Where it names no source, that is the last draft, or else a lesson. */
export async function followLink(bench: Workbench, fragment: string): Promise<void> {
  const { code, bytes, line, ...request } = readLink(fragment);
  const target = findTarget(request.settings.target ?? bench.settings.target);
  const complaints: string[] = [];
  const settings: Settings = { ...request.settings, target: target?.id ?? bench.settings.target };
  if (!target) {
    complaints.push(`This link is for \`${request.settings.target}\`, which is no target here.`);
    Object.assign(settings, { syntax: null, features: [] });
  } else if (settings.syntax && !target.syntaxes.some(({ id }) => id === settings.syntax)) {
    complaints.push(`This link asks for the syntax \`${settings.syntax}\`, which ${nameOf(target)} does not have.`);
    settings.syntax = null;
  }

  if (code !== null) {
    await open(bench, { settings, source: code, line });
  } else if (bytes !== null) {
    complaints.push(await openBytes(bench, settings, bytes, line));
  } else {
    await openWithoutSource(bench, settings, request.settings.target === null);
  }
  const message = complaints.join(" ").trim();
  if (message) bench.tell({ message });
}

/** Returns what the user should be told. */
async function openBytes(bench: Workbench, settings: Settings, text: string, line: number | null): Promise<string> {
  const readings = readMachineCode(text, await bench.engine.vocabulary(settings));
  // A link holds bytes in memory order, unless it spells out a number.
  const inMemoryOrder = readings.find(({ radix, order }) => radix === 16 && order === "memory");
  const reading = /^[\da-f]+$/i.test(text) ? (inMemoryOrder ?? readings[0]) : readings[0];
  const transcript = reading && (await bench.engine.transcribe(reading.bytes, settings));
  await open(bench, { settings, source: transcript?.source ?? text, line });
  return transcript ? caveats(transcript) : "The bytes in this link are not whole bytes of hex or binary.";
}

async function openWithoutSource(bench: Workbench, settings: Settings, anyTarget: boolean): Promise<void> {
  const draft = drafts().find((draft) => anyTarget || draft.settings.target === settings.target);
  const [lesson] = lessonsFor(settings.target);
  const snippet: Snippet = draft ?? lesson ?? { settings, source: "", line: 1 };
  await open(bench, snippet);
  if (!anyTarget && JSON.stringify(snippet.settings) !== JSON.stringify(settings)) await retarget(bench, settings);
}

/** Browsers limit how often a page may rewrite its address. */
const WRITE_DELAY_MS = 300;

/** Keeps the address up to date without filling the history, and follows it when the user changes it. */
export function bindAddressBar(bench: Workbench): void {
  let due = false;
  const write = () => {
    due = false;
    history.replaceState(null, "", writeLink(bench.snippet));
  };
  bench.addEventListener("edit", () => {
    if (!due) setTimeout(write, WRITE_DELAY_MS);
    due = true;
  });
  addEventListener("hashchange", ({ newURL }) => followLink(bench, new URL(newURL).hash));
}

export async function copyLink(bench: Workbench): Promise<void> {
  const { snippet } = bench;
  if (snippet.source.length > LONGEST_LINKED_SOURCE) {
    const limit = LONGEST_LINKED_SOURCE.toLocaleString("en");
    return bench.tell({ message: `This source is too long for a link, which holds ${limit} characters.` });
  }
  await navigator.clipboard.writeText(new URL(writeLink(snippet), location.href).href);
  bench.tell({ message: "Link copied." });
}
