import type { Explained, Figure, Style } from "asmlens";
import { figure, wavedrom } from "asmlens/teaching";
import { css, html, nothing } from "lit";
import { basics } from "../../style/theme";
import { download } from "../download";
import { Dialog, dialogStyles } from "./dialog";

/** Sharp on a slide, and about 300 dots an inch on paper. */
const PNG_SCALE = 3;

const addressOf = ({ svg }: Figure): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

async function asPng(drawing: Figure): Promise<Blob> {
  const image = Object.assign(new Image(), { src: addressOf(drawing) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * drawing.width, PNG_SCALE * drawing.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The diagram on show, as a file for a slide or a handout. */
export default class FigureDialog extends Dialog {
  protected readonly heading = "Figure";
  #style: Style = { blank: false, monochrome: false };
  #shown: { instruction: Explained; drawing: Figure } | undefined;
  #status = "";

  async start(): Promise<void> {
    await this.#draw({});
    await this.show();
  }

  async #draw(changes: Partial<Style>): Promise<void> {
    const { instruction } = this.bench;
    this.#style = { ...this.#style, ...changes };
    this.#shown = instruction && { instruction, drawing: await figure([instruction], this.#style) };
    this.#status = "";
    this.requestUpdate();
  }

  async #copy(what: string, text: string): Promise<void> {
    await navigator.clipboard.writeText(text);
    this.#status = `${what} copied.`;
    this.requestUpdate();
  }

  protected content() {
    if (!this.#shown) return nothing;
    const { instruction, drawing } = this.#shown;
    const name = `${instruction.text.match(/\w+/)?.[0] ?? "figure"}${this.#style.blank ? "-blank" : ""}`;
    const option = (key: keyof Style, label: string) =>
      html`<label><input type="checkbox" .checked=${this.#style[key]} @change=${() => this.#draw({ [key]: !this.#style[key] })} /> ${label}</label>`;
    const copyWaveDrom = async () =>
      this.#copy("WaveDrom JSON", JSON.stringify(await wavedrom(instruction, this.#style)));
    return html`
      <div class="choices">${option("blank", "Blank, for a handout")} ${option("monochrome", "Black and white")}</div>
      <img src=${addressOf(drawing)} alt=${drawing.alt} width=${drawing.width} height=${drawing.height} />
      <div class="closing">
        <p class="quiet" role="status">${this.#status}</p>
        <button class="control" @click=${() => this.#copy("Alt text", drawing.alt)}>Copy alt text</button>
        <button class="control" @click=${copyWaveDrom}>Copy WaveDrom</button>
        <button class="control" @click=${async () => download(`${name}.png`, await asPng(drawing))}>Download PNG</button>
        <button class="control primary" @click=${() => download(`${name}.svg`, drawing.svg)}>Download SVG</button>
      </div>
    `;
  }

  static override styles = [
    basics,
    dialogStyles,
    css`
      dialog { width: 58em; }
      img { width: 100%; height: auto; min-height: 0; max-height: 24em; border: 1px solid var(--rule); border-radius: 0.4em; background: #fff; object-fit: scale-down; }
      .closing { flex-wrap: wrap; }
    `,
  ];
}
