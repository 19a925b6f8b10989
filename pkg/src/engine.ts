import start from "../generated/engine.js";
import { cached, read } from "./files.js";

export const startEngine = cached(async () =>
  start({ module_or_path: await read("engine_bg.wasm", new URL("../generated/engine_bg.wasm", import.meta.url)) }),
);
