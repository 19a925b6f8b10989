import type { EngineClient } from "./answers";
import { Engine } from "./engine";

/** For small sources, and for pages that may start no worker. All such engines share one WebAssembly instance. */
export class LocalClient implements EngineClient {
  remote = new Engine();

  /** Only the open source is dropped: the instance cannot be replaced while others use it. */
  restart(): void {
    this.remote = new Engine();
  }
}
