import { html } from "lit";
import type { Workbench } from "../../inspector/workbench";
import { byteFormats } from "../../model/byte-formats";
import { counted } from "../../model/numbers";
import { download } from "../download";

/** What keeps the bytes from being the program that the source describes. */
function shortfall({ report, section }: Workbench): string {
  if (!report?.ok) return "Lines with errors are missing from them.";
  const open = report.relocations.filter((relocation) => relocation.section === section?.name).length;
  return open > 0 ? `They are not final: the linker has ${counted(open, "relocation")} to apply.` : "";
}

async function downloadObject(bench: Workbench): Promise<void> {
  await bench.settled();
  const { bytes, diagnostics } = await bench.engine.object();
  download("program.o", bytes.slice());
  const known = new Set(bench.report?.diagnostics.map(({ message }) => message));
  const omissions = diagnostics.map(({ message }) => message).filter((message) => !known.has(message));
  bench.tell({ message: ["Saved `program.o`", ...omissions].join("; ") });
}

export function exportMenu(bench: Workbench, showFigure: () => void) {
  const { name = "", bytes = new Uint8Array() } = bench.section ?? {};
  const report = (verb: string) =>
    bench.tell({ message: `${verb} ${counted(bytes.length, "byte")} of \`${name}\`. ${shortfall(bench)}` });
  const copy = (text: string) => navigator.clipboard.writeText(text).then(() => report("Copied"));
  const save = () => {
    download("program.bin", bytes.slice());
    report("Saved");
  };
  const hasObject = bench.report?.ok && !bench.settings.link;
  const empty = bytes.length === 0;
  return html`
    <h2>The diagram</h2>
    <button ?disabled=${!bench.instruction} @click=${showFigure}>As SVG, PNG or WaveDrom…</button>
    <h2>${empty ? "No bytes yet" : html`The bytes of <code>${name}</code>`}</h2>
    ${byteFormats.map(
      ({ name, write }) => html`<button ?disabled=${empty} @click=${() => copy(write(bytes))}>Copy as ${name}</button>`,
    )}
    <button ?disabled=${empty} @click=${save}>Download .bin</button>
    <h2>${hasObject ? "All sections, as ELF" : "An object file needs an unlinked source without errors"}</h2>
    <button ?disabled=${!hasObject} @click=${() => downloadObject(bench)}>Download .o</button>
  `;
}
