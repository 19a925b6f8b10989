import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { run } from "../support/hosts";

/** A line such as `a.b; // "text"` claims a value. */
const CLAIM = /^(.+); \/\/ (["[\d].*|true|false)$/gm;

for (const page of ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)]) {
  const examples = page.endsWith(".md") ? readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms) : [];
  for (const [index, [, example = ""]] of [...examples].entries()) {
    test(`example ${index + 1} of ${page} runs under Node, and gives what it claims`, () => {
      const checked = example.replace(CLAIM, "assert.deepEqual($1, $2);");
      expect(checked).not.toBe(example);
      run(".", "node", "--input-type=module", "--eval", `import assert from "node:assert/strict";\n${checked}`);
    });
  }
}
