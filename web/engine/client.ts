import { type Remote, wrap } from "comlink";
import type { Engine, EngineClient } from "./engine";

/** The engine in a worker, so that no source is big enough to freeze the page. */
export class WorkerClient implements EngineClient {
  #worker = startWorker();
  #remote = wrap<Engine>(this.#worker);

  get remote(): Remote<Engine> {
    return this.#remote;
  }

  restart(): void {
    this.#worker.terminate();
    this.#worker = startWorker();
    this.#remote = wrap<Engine>(this.#worker);
  }
}

function startWorker(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}
