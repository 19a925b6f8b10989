import { WorkerClient } from "../engine/worker-client";
import { startPlayground } from "../page/start";

const started = startPlayground(new WorkerClient());

// The browser offers service workers only over HTTPS and on localhost.
if (import.meta.env.PROD && isSecureContext) started.then(() => navigator.serviceWorker.register("offline.js"));
