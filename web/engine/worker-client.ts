import { type Remote, wrap } from "comlink";
import type { EngineClient } from "./answers";
import type { Engine } from "./engine";

/** The engine in a worker, so that no source is big enough to freeze the page. */
export class WorkerClient implements EngineClient {
  onFailure: ((error: Error) => void) | undefined;
  #started: { worker: Worker; remote: Remote<Engine> } | undefined = this.#start();

  get remote(): Remote<Engine> {
    this.#started ??= this.#start();
    return this.#started.remote;
  }

  /** The next question starts the new one, so that a worker that cannot start is not tried for ever. */
  restart(): void {
    this.#started?.worker.terminate();
    this.#started = undefined;
  }

  #start() {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onerror = ({ message }) => this.onFailure?.(new Error(message ?? "its script cannot be fetched"));
    return { worker, remote: wrap<Engine>(worker) };
  }
}
