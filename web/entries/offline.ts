// The service worker. It keeps the site's own files, and leaves every other request alone.

/** The build fills these in. */
declare const SITE: { version: string; files: string[] };

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const { version, files } = SITE;
const { scope } = self.registration;

/** Several copies of the site may share an origin, and so its caches. */
const FAMILY = `asmlens ${scope} `;
const CACHE = FAMILY + version;

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A name under `assets/` is a hash of the content. The others may have changed, so the network is asked first. */
async function answer(request: Request, file: string): Promise<Response> {
  const kept = await caches.match(scope + file, { cacheName: CACHE, ignoreVary: true });
  if (!kept) return fetch(request);
  return file.startsWith("assets/") ? kept : fetch(request).catch(() => kept);
}

self.addEventListener("install", (event) => event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(files))));
self.addEventListener("activate", (event) => event.waitUntil(Promise.all([dropOlderVersions(), self.clients.claim()])));
self.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(scope, "") || "index.html";
  if (files.includes(file)) event.respondWith(answer(event.request, file));
});

export {};
