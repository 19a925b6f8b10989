import type { Link, Report } from "asmlens";

const BASE = 0x1000;
const SPACING = 0x100;

export const undefinedSymbols = (report: Report): string[] =>
  report.symbols.filter(({ section }) => section === null).map(({ name }) => name);

/** Round addresses to start from: the program, then each undefined symbol, near enough for short branches. */
export function firstPlacement(report: Report): Link {
  const size = report.sections.reduce((sum, section) => sum + section.size, 0);
  const end = BASE + Math.ceil(size / SPACING) * SPACING;
  const symbols = undefinedSymbols(report).map((name, index) => [name, end + index * SPACING]);
  return { base: BASE, symbols: Object.fromEntries(symbols) };
}
