import type { Question } from "asmlens";
import { css, html, LitElement } from "lit";
import type { EngineClient } from "../engine/answers";
import { writeLink } from "../model/link";
import { type Practice, planOf } from "../model/practice";
import type { Settings, Snippet } from "../model/snippet";
import { store, stored } from "../model/storage";
import { diagramStyles } from "../panels/diagram";
import { prose } from "../panels/prose";
import { basics } from "../style/theme";
import { type Attempt, freshAttempt } from "./attempt";
import { type Card, card, cardStyles } from "./card";

/** A set of questions. It fires `mark` for each answer that is checked, and `work` whenever it has changed. */
export class Sheet extends LitElement {
  /** Set before the first deal. */
  declare client: EngineClient;
  /** Across a reload. A figure in someone's page keeps nothing. */
  keepsAttempts = false;

  #cards: Card[] = [];
  #status = "Setting the questions…";
  #order = "";

  get attempts(): Attempt[] {
    return this.#cards.map(({ attempt }) => attempt);
  }

  /** Asking for the set that is already there changes nothing. */
  async deal({ settings, source }: Snippet, practice: Practice, playground: URL): Promise<void> {
    const order = JSON.stringify([settings, practice, practice.seed ?? source]);
    if (order === this.#order) return;
    this.#order = order;
    let cards: Card[] = [];
    let status = "";
    try {
      const questions = await this.client.remote.questions(settings, planOf(practice, source));
      const kept: Attempt[] = JSON.parse((this.keepsAttempts && stored("sessionStorage", storageKey(order))) || "[]");
      cards = await Promise.all(
        questions.map(async (question, index) => ({
          ...this.#card(settings, question, index + 1, kept[index] ?? freshAttempt(question)),
          explained: new URL(await writeLink({ settings, ...question.key }), playground).href,
        })),
      );
    } catch (error) {
      status = `No questions: ${(error as Error).message}.`;
    }
    if (order !== this.#order) return;
    [this.#cards, this.#status] = [cards, status];
    this.#redraw();
  }

  #card(settings: Settings, question: Question, number: number, attempt: Attempt): Omit<Card, "explained"> {
    const change = (changes: Partial<Attempt>) => {
      Object.assign(attempt, changes);
      this.#redraw();
      if (this.keepsAttempts) store("sessionStorage", storageKey(this.#order), JSON.stringify(this.attempts));
    };
    return {
      number,
      question,
      attempt,
      write: (blank, text) => change({ answer: attempt.answer.with(blank, text) }),
      reveal: ({ index }) => change({ revealed: [...attempt.revealed, index] }),
      check: async () => {
        const { answer } = attempt;
        const marks = await this.client.remote.mark(settings, question, answer);
        change({ checked: { answer, marks } });
        const detail = { number, question, answer, marks, revealed: attempt.revealed.length };
        this.dispatchEvent(new CustomEvent("mark", { detail, bubbles: true, composed: true }));
      },
    };
  }

  #redraw(): void {
    this.requestUpdate();
    this.dispatchEvent(new Event("work"));
  }

  override render() {
    return html`<p class="status" role="status" ?hidden=${!this.#status}>${prose(this.#status)}</p>${this.#cards.map(card)}`;
  }

  static override styles = [
    basics,
    diagramStyles,
    cardStyles,
    css`
      :host { display: block; }
      .status { padding: 1.1em var(--inset, 0); color: var(--faint); }
    `,
  ];
}

const storageKey = (order: string): string => `asmlens.attempts.${order}`;

// A page may have loaded two copies of the element, of which only one is ever used.
if (!customElements.get("asm-lens-sheet")) customElements.define("asm-lens-sheet", Sheet);
