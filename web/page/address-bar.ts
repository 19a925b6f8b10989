import type { Workbench } from "../inspector/workbench";
import { opening } from "../lessons/opening";
import { drafts } from "../model/drafts";
import { readLink, writeLink } from "../model/link";
import { readMachineCode } from "../model/machine-code";
import { LinkError } from "../model/packed";
import { countIn, type Parameters, readSettings, valueIn } from "../model/parameters";
import { readPractice } from "../model/practice";
import { findTarget, nameOf, type Settings, type Snippet } from "../model/snippet";
import { store, stored } from "../model/storage";
import { caveats, fetchLessons, open, retarget } from "./actions";
import { whenQuiet } from "./when-quiet";

/** A link that is not whole opens nothing: neither half a program, nor an example that could be taken for it. */
async function followLink(bench: Workbench, fragment: string): Promise<void> {
  try {
    await openParameters(bench, await readLink(fragment));
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    if (!bench.report) await open(bench, bench.snippet);
    bench.tell({ message: error.message });
  }
}

/** What a link asks for, less a target or a syntax that is not here, and what the user should be told of that. */
function knownSettings(asked: Settings, usual: string): [Settings, complaint: string] {
  if (asked.description !== null) return [asked, ""];
  const target = findTarget(asked.target || usual);
  if (!target) {
    const complaint = `This link is for \`${asked.target}\`, which is no target here.`;
    return [{ ...asked, target: usual, syntax: null, features: [] }, complaint];
  }
  if (asked.syntax && !target.syntaxes.some(({ id }) => id === asked.syntax)) {
    const complaint = `This link asks for the syntax \`${asked.syntax}\`, which ${nameOf(target)} does not have.`;
    return [{ ...asked, target: target.id, syntax: null }, complaint];
  }
  return [{ ...asked, target: target.id }, ""];
}

/** Where the parameters name no source, it is the last draft, or else a lesson. */
async function openParameters(bench: Workbench, parameters: Parameters): Promise<void> {
  const [asked, practice] = [readSettings(parameters), readPractice(parameters)];
  const [code, bytes, line] = [valueIn(parameters, "code"), valueIn(parameters, "bytes"), countIn(parameters, "line")];
  const usual = findTarget(bench.settings.target)?.id ?? opening.settings.target;
  const [settings, complaint] = knownSettings(asked, usual);
  const complaints = [complaint];

  if (code !== null || (bytes === null && settings.description !== null)) {
    await open(bench, { settings, source: code ?? "", line, practice });
  } else if (bytes !== null) {
    complaints.push(await openBytes(bench, settings, bytes, line));
  } else {
    await openWithoutSource(bench, settings, !asked.target && !practice);
  }
  if (practice !== bench.practice) bench.practise(practice);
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

async function firstLesson(settings: Settings): Promise<Snippet> {
  if (settings.target === opening.settings.target) return opening;
  return (await fetchLessons()).lessonsFor(settings.target)[0] ?? { settings, source: "", line: 1 };
}

async function openWithoutSource(bench: Workbench, settings: Settings, anyTarget: boolean): Promise<void> {
  const draft = drafts().find((draft) => anyTarget || draft.settings.target === settings.target);
  const snippet = draft ?? (await firstLesson(settings));
  await open(bench, snippet);
  if (!anyTarget && JSON.stringify(snippet.settings) !== JSON.stringify(settings)) await retarget(bench, settings);
}

/** The address may be a moment behind the editor, or unable to hold it, so a reload goes by this. */
const LAST_SHOWN = "asmlens.last-shown";

function reloaded(): Snippet | null {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return navigation?.type === "reload" ? JSON.parse(stored("sessionStorage", LAST_SHOWN) ?? "null") : null;
}

/** Opens what the address asks for, now and whenever the user changes it, and keeps it up to date without filling the history. */
export function bindAddressBar(bench: Workbench): Promise<void> {
  let due = false;
  const write = async () => {
    due = false;
    const { snippet } = bench;
    const { hash } = location;
    const link = await writeLink(snippet).catch(() => `#target=${bench.target?.id}`);
    if (!due && hash === location.hash) history.replaceState(null, "", link);
  };
  const writeSoon = whenQuiet(write);
  bench.addEventListener("edit", () => {
    writeSoon();
    due = true;
  });
  addEventListener("hashchange", ({ newURL }) => followLink(bench, new URL(newURL).hash));
  addEventListener("pagehide", () => store("sessionStorage", LAST_SHOWN, JSON.stringify(bench.snippet)));
  const last = reloaded();
  return last ? open(bench, last) : followLink(bench, location.hash);
}

/** The longest message that common chat programs deliver whole. */
const LONGEST_FOR_CHAT = 2000;

export async function copyLink(bench: Workbench): Promise<void> {
  const link = writeLink(bench.snippet).then((fragment) => new URL(fragment, location.href).href);
  try {
    // Safari lets only the click itself write to the clipboard, so the text is promised.
    const item = new ClipboardItem({ "text/plain": link.then((text) => new Blob([text], { type: "text/plain" })) });
    const [{ length }] = await Promise.all([link, navigator.clipboard.write([item])]);
    const caution = ` It has ${length.toLocaleString("en")} characters, and some chat programs cut one so long.`;
    bench.tell({ message: `Link copied.${length > LONGEST_FOR_CHAT ? caution : ""}` });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    bench.tell({ message: error.message });
  }
}
