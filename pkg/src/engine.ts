import start, { Lens as EngineLens } from "../generated/engine.js";
import { cached, read } from "./files.js";
import { Lens } from "./lens.js";

export const startEngine = cached(async () =>
  start({ module_or_path: await read("engine_bg.wasm", new URL("../generated/engine_bg.wasm", import.meta.url)) }),
);

/** With an empty id, the target is the tables' first. */
export async function lensOf(tables: Uint8Array | Promise<Uint8Array>, id: string): Promise<Lens> {
  const [blob] = await Promise.all([tables, startEngine()]);
  return new Lens(new EngineLens(blob, id));
}
