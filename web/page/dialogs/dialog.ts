import { css, html, nothing } from "lit";
import { Part } from "../part";

/** A modal dialog. Its content exists only while it is open. */
export abstract class Dialog extends Part {
  protected abstract heading: string;
  protected abstract content(): unknown;
  abstract start(): void;

  #open = false;

  protected async show(): Promise<void> {
    this.#open = true;
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector("dialog")?.showModal();
  }

  protected close(): void {
    this.renderRoot.querySelector("dialog")?.close();
  }

  override render() {
    const closed = () => {
      this.#open = false;
      this.requestUpdate();
    };
    return html`
      <dialog aria-labelledby="heading" closedby="any" @close=${closed}>
        <div class="title">
          <h2 id="heading">${this.heading}</h2>
          <button class="control" @click=${() => this.close()}>Close</button>
        </div>
        ${this.#open ? this.content() : nothing}
      </dialog>
    `;
  }
}

export const dialogStyles = css`
  dialog {
    width: 46em;
    max-width: calc(100vw - 1em);
    max-height: 84dvh;
    margin-top: 8dvh;
    padding: 1em 1.2em 1.2em;
    border: 1px solid var(--rule);
    border-radius: 0.7em;
    background: var(--raised);
    color: inherit;
    box-shadow: var(--shadow);
    &[open] { display: flex; flex-direction: column; gap: 0.7em; }
    &::backdrop { background: #0006; }
  }
  .title { display: flex; gap: 1em; align-items: center; justify-content: space-between; }
  h2 { font-size: 1.15em; }
  input.control, textarea.control { flex: none; width: 100%; border-color: var(--stroke); }
  .choices { display: flex; flex-wrap: wrap; gap: 0.3em 1.1em; align-items: center; label { cursor: pointer; } }
  .closing { display: flex; gap: 0.5em; align-items: center; justify-content: end; p { flex: auto; } button { flex: none; } }
  ::placeholder { color: var(--faint); }
`;
