import { expect, Playground, test } from "./playground";

test("opens a link written by hand", async ({ playground, page }) => {
  await playground.visit("#target=rv32g&features=c,-m&line=2&code=nop%0Aaddi+a0,+a0,1");
  await expect(playground.statement).toHaveText("addi a0, a0,1");
  await expect(playground.inMemory).toHaveText("05 05");

  await playground.visit("#target=x86-64&code=add+%eax,+%ebx;+add+$1%2B1,%dx");
  await playground.expectSource("add %eax, %ebx; add $1+1,%dx");
  await expect(page.getByLabel("Target")).toHaveValue("x86-64");
});

test("opens a link of bytes", async ({ playground }) => {
  await playground.visit("#target=x86-64&syntax=intel&bytes=4883c001");
  await expect(playground.statement).toHaveText(/add\s+rax, 1/);
});

test("says so when a link names an unknown target, and keeps its code", async ({ playground }) => {
  await playground.visit("#target=vax&code=halt");
  await expect(playground.notice).toContainText("vax, which is no target here");
  await playground.expectSource("halt");
});

test("says so when a link names an unknown extension", async ({ playground }) => {
  await playground.visit("#target=rv32g&features=warp&code=nop");
  await expect(playground.explanation).toContainText(/Error: .*warp/);
});

test("the address bar follows the work without filling the history", async ({ playground, page }) => {
  await playground.open("rv32g", "li a0, 1");
  const entries = await page.evaluate(() => history.length);
  await playground.typeAtEnd("0\nret");
  await expect(page).toHaveURL(/#target=rv32g&line=2&code=li\+a0,\+10%0Aret$/);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("a copied link brings everything back in another browser", async ({ playground, page, browser }) => {
  const source = "nop # größer 😀 100% a+b &c=%41\njal ra, f";
  await playground.open("rv32g", source, { line: "2", features: "-m" });
  await page.getByRole("radio", { name: "Linked" }).check();
  await playground.button("Copy link").click();
  await expect(playground.notice).toContainText("Link copied");

  const other = new Playground(await browser.newPage());
  await other.page.goto(await playground.clipboard());
  await other.expectSource(source);
  await expect(other.inMemory).toHaveText("ef 00 c0 0f");
  await expect(other.page).toHaveURL(/features=-m/);
  await other.page.close();
});
