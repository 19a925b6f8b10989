/** Runs a task whenever asked, but never twice at once: all the requests that come meanwhile cost one more run between them. */
export class OneAtATime {
  readonly #task: () => Promise<void>;
  readonly #failed: (error: Error) => void;
  #isWanted = false;
  #running: Promise<void> | undefined;
  #giveUp: ((error: Error) => void) | undefined;

  constructor(task: () => Promise<void>, failed: (error: Error) => void) {
    this.#task = task;
    this.#failed = failed;
  }

  request(): void {
    this.#isWanted = true;
    this.#running ??= this.#catchUp();
  }

  /** For a failure that shows elsewhere. A run that is under way may then never end, so nobody waits for it. */
  fail(error: Error): void {
    (this.#giveUp ?? this.#failed)(error);
  }

  async settled(): Promise<void> {
    await this.#running;
  }

  async #catchUp(): Promise<void> {
    while (this.#isWanted) {
      this.#isWanted = false;
      await new Promise<void>((done, giveUp) => {
        this.#giveUp = giveUp;
        this.#task().then(done, giveUp);
      }).catch(this.#failed);
    }
    this.#running = this.#giveUp = undefined;
  }
}
