import { LitElement } from "lit";
import type { Workbench } from "../inspector/workbench";

/** A piece of the page that is drawn again whenever its workbench changes. */
export class Part extends LitElement {
  /** Set once, before the element is attached. */
  declare bench: Workbench;

  readonly #redraw = () => this.requestUpdate();

  override connectedCallback(): void {
    super.connectedCallback();
    this.bench.addEventListener("change", this.#redraw);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.bench.removeEventListener("change", this.#redraw);
  }
}

export const enteredValue = (event: Event): string => (event.target as HTMLInputElement).value;
