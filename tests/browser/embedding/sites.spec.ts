import { cpSync } from "node:fs";
import { join } from "node:path";
import { packInto, run, test } from "../support/hosts";
import { expect } from "../support/playground";

function pythonProgram(folder: string, requirement: string, program: string): string {
  run(folder, "python3", "-m", "venv", ".venv");
  run(folder, ".venv/bin/pip", "install", requirement);
  return `.venv/bin/${program}`;
}

const copySite = (to: string) => cpSync("dist", to, { recursive: true });

/** Each builds its example as docs/embedding.md says to, and names the folder of the result. */
const GENERATORS: Record<string, (folder: string) => string> = {
  mdbook(folder) {
    copySite(join(folder, "src/asmlens"));
    run(folder, process.env.MDBOOK ?? "mdbook", "build");
    return "book";
  },
  sphinx(folder) {
    copySite(join(folder, "_static/asmlens"));
    run(folder, pythonProgram(folder, "sphinx", "sphinx-build"), "-D", "exclude_patterns=.venv", ".", "_build");
    return "_build";
  },
  mkdocs(folder) {
    copySite(join(folder, "docs/asmlens"));
    run(folder, pythonProgram(folder, "mkdocs-material", "mkdocs"), "build");
    return "site";
  },
  vitepress(folder) {
    run(folder, "npm", "install", packInto(folder));
    run(folder, "npx", "vitepress", "build");
    return ".vitepress/dist";
  },
};

for (const [name, build] of Object.entries(GENERATORS)) {
  test(
    `in a site made by ${name}, typing triggers no shortcut`,
    { tag: name === "mdbook" ? [] : "@slow" },
    async ({ folder, host, page }, info) => {
      test.slow();
      cpSync(join("examples", name), folder, { recursive: true });
      const { origin } = await host({ folders: { "/course/": join(folder, build(folder)) } });
      await page.goto(`${origin}/course/`);
      const bytes = page.locator("asm-lens .in-memory");
      await expect(bytes).toHaveText(["13 05 15 00", "04 00 81 e2"]);
      await info.attach(name, { body: await page.screenshot({ path: info.outputPath("site.png") }) });

      const editor = page.getByRole("textbox", { name: "Assembly source" });
      await editor.press("End");
      await page.keyboard.type("6/2 # snip, fs.?");
      for (const key of ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown"])
        await page.keyboard.press(key);
      await expect(editor).toHaveText("addi a0, a0, 16/2 # snip, fs.?");
      await expect(editor).toBeFocused();
      await expect(bytes.first()).toHaveText("13 05 85 00");
      expect(page.url()).toBe(`${origin}/course/`);

      await page.getByRole("link", { name: "Branching" }).filter({ visible: true }).first().click();
      await expect(bytes).toHaveText("e3 1e 05 fe");
    },
  );
}
