/** A service worker that keeps the page's files, so that it also reloads without a network. */

interface LastingEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: LastingEvent) => void): void;
};
/** The build fills these in. Their names change with their contents. */
declare const BUILT_FILES: string[];

const files = BUILT_FILES;
const family = `mansuba ${self.registration.scope} `;
const cacheName = family + files.join(" ");

async function keepFiles(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll([new Request("./", { cache: "reload" }), ...files]);
  await self.skipWaiting();
}

async function dropOlderFiles(): Promise<void> {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(family) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The network comes first for the page itself, so that a new release is seen at once. */
async function respond(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  const kept = await caches.match(address, { cacheName, ignoreVary: true });
  if (kept && request.mode !== "navigate") return kept;
  const response = await fetch(request).catch(() => Response.error());
  return response.ok || response.type === "opaqueredirect" ? response : (kept ?? response);
}

self.addEventListener("install", (event) => event.waitUntil(keepFiles()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlderFiles()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});

export {};
