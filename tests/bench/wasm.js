// The package under Node, beside Keystone.js and DefAssembler. `cargo xtask bench` prepares the folder and runs this.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { sizes } from "./sizes.js";

const [folder, alone] = process.argv.slice(2);
const installed = createRequire(resolve(folder, "package.json"));
const RUNS = 7;

/** Each loads an assembler, and gives a function from x86-64 lines to whether they all assembled. */
const ASSEMBLERS = {
  async asmlens() {
    const lens = await (await import("asmlens")).load("x86-64");
    return (lines) => lens.assemble(lines.join("\n"), { detail: "bytes" }).ok;
  },
  async "Keystone.js"() {
    const keystone = await installed("@alexaltea/keystone-js")();
    const engine = new keystone.Keystone(keystone.ARCH_X86, keystone.MODE_64);
    engine.option(keystone.OPT_SYNTAX, keystone.OPT_SYNTAX_ATT);
    // It traps on big inputs.
    const batches = (lines) =>
      Array.from({ length: Math.ceil(lines.length / 500) }, (_, at) => lines.slice(500 * at, 500 * at + 500));
    return (lines) => batches(lines).every((batch) => !engine.asm(batch.join("\n")).failed);
  },
  async DefAssembler() {
    const { AssemblyState } = await import(pathToFileURL(installed.resolve("@defasm/core")).href);
    return (lines) => {
      const state = new AssemblyState();
      state.compile(lines.join("\n"));
      return state.errors.length === 0;
    };
  },
};

const median = (measure) => Array.from({ length: RUNS }, measure).sort((a, b) => a - b)[RUNS >> 1];

function seconds(run) {
  const start = performance.now();
  assert(run());
  return (performance.now() - start) / 1000;
}

async function compare() {
  const loaded = await Promise.all(Object.values(ASSEMBLERS).map((load) => load()));
  // The peers take neither directives nor undefined symbols, nor every mnemonic.
  const verdicts = new Map();
  const isTaken = (line) => {
    const shape = line.replace(/-?\d+|%\w+/g, "");
    if (!verdicts.has(shape))
      verdicts.set(
        shape,
        loaded.every((assemble) => assemble([line])),
      );
    return verdicts.get(shape);
  };
  const source = readFileSync(`${folder}/x86-64.s`, "utf8").split("\n");
  const instructions = source
    .map((line) => line.split("#")[0].trimEnd())
    .filter((line) => /^\t[a-z]+\t(%\w+|[-$\d(), ])+$/.test(line));
  const lines = instructions.filter(isTaken).slice(0, 100_000);

  console.log(
    `\n| ${lines.length} x86-64 instructions | Lines a second | asmlens is faster by | Import to first result |\n|---|---|---|---|`,
  );
  const times = loaded.map((assemble) => median(() => seconds(() => assemble(lines))));
  Object.keys(ASSEMBLERS).forEach((name, index) => {
    const start = median(() => Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), folder, name])));
    const [rate, ratio] = [lines.length / times[index] / 1e6, times[index] / times[0]];
    console.log(`| ${name} | ${rate.toFixed(2)}M | ${index ? ratio.toFixed(1) : ""} | ${start.toFixed(0)} ms |`);
  });

  console.log("\n| Whole file, in wasm | Lines a second |\n|---|---|");
  for (const target of ["x86-64", "thumbv7", "aarch64", "rv64gc"]) {
    const [lens, text] = [await (await import("asmlens")).load(target), readFileSync(`${folder}/${target}.s`, "utf8")];
    const code = readFileSync(`${folder}/${target}.text`);
    const time = median(() => seconds(() => code.equals(lens.assemble(text, { detail: "bytes" }).sections[0].bytes)));
    console.log(`| \`${target}\` | ${(text.split("\n").length / time / 1e6).toFixed(2)}M |`);
  }
}

if (alone) {
  const start = performance.now();
  assert((await ASSEMBLERS[alone]())(["addq $1, %rax"]));
  console.log(performance.now() - start);
} else {
  await compare();
  console.log("\n| File | Brotli | Budget |\n|---|---|---|");
  for (const { name, size, budget } of sizes()) console.log(`| \`${name}\` | ${size.toFixed(0)} KB | ${budget} KB |`);
}
