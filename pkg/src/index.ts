import { tables, targets } from "../generated/catalog.js";
import startEngine, { Lens as EngineLens } from "../generated/engine.js";
import { Lens } from "./lens.js";

export type * from "../generated/report.js";
export type { Explained, ExplainedReport, Lens, Options, Program } from "./lens.js";
export { targets };

async function read(url: URL): Promise<Uint8Array> {
  // Node's fetch reads no files. Unlike an import, this call is invisible to bundlers.
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`cannot fetch ${url}: status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Runs `make` once for each key. A failure is forgotten, so that a dropped connection can be retried. */
function cached<Value>(make: (key: string) => Promise<Value>): (key: string) => Promise<Value> {
  const promises = new Map<string, Promise<Value>>();
  return (key) => {
    let promise = promises.get(key);
    if (!promise) {
      promise = make(key);
      promises.set(key, promise);
      promise.catch(() => promises.delete(key));
    }
    return promise;
  };
}

const engineAt = cached(async (url) => startEngine({ module_or_path: await read(new URL(url)) }));
const tablesAt = cached((url) => read(new URL(url)));

/** The assembler for a target, such as `x86-64`. Fetches the engine and that family's tables, once. */
export const load: (target: string) => Promise<Lens> = cached(async (id) => {
  const target = targets.find((target) => target.id === id);
  const tablesUrl = target && tables[target.family]?.();
  if (!tablesUrl)
    throw new Error(`unknown target \`${id}\`; the targets are ${targets.map(({ id }) => id).join(", ")}`);
  const engineUrl = new URL("../generated/engine_bg.wasm", import.meta.url);
  const [blob] = await Promise.all([tablesAt(tablesUrl.href), engineAt(engineUrl.href)]);
  return new Lens(target, new EngineLens(blob, id));
});
