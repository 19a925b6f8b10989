// Runs one family's recorded cases in an engine of its own, and prints how many there were. The argument is the family.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { load, targets } from "asmlens";

/** @param {string} hex with runs such as `(00*4096)` */
const unpacked = (hex) => hex.replace(/\((..)\*(\d+)\)/g, (_, byte, count) => byte.repeat(Number(count)));

let count = 0;
for (const { id } of targets.filter(
  ({ id, family }) => family === process.argv[2] && existsSync(`tests/cases/${id}`),
)) {
  const lens = await load(id);
  for (const file of readdirSync(`tests/cases/${id}`).filter((file) => file.endsWith(".jsonl"))) {
    const options = { syntax: /\.(\w+)\.jsonl$/.exec(file)?.[1] ?? null };
    assert(lens.vocabulary(options).directives.length > 0);
    for (const line of readFileSync(`tests/cases/${id}/${file}`, "utf8").trim().split("\n")) {
      const { source, sections } = JSON.parse(line);
      const report = lens.assemble(source.split("\n-- means --\n")[0], { ...options, detail: "explain" });
      const code = report.sections[0]?.bytes ?? new Uint8Array();
      if (sections) assert.equal(Buffer.from(code).toString("hex"), unpacked(sections[".text"] ?? ""), source);
      assert(lens.disassemble(code.subarray(0, 64), options).instructions);
      count++;
    }
  }
}
console.log(String(count));
