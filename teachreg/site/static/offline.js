// Keeps a copy of the whole site. FILES, above, has each file's digest. Progress is stored elsewhere.

const ROOT = self.registration.scope;
const CACHE = `teachreg ${ROOT}`;
const AT_ONCE = 6;

// A copy is kept under its digest, so a new version fetches only what has changed.
const keyOf = (name) => `${ROOT}${name}?${FILES[name]}`;

async function digestOf(reply) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.arrayBuffer()));
  return [...bytes.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function keep(cache, name) {
  if (await cache.match(keyOf(name))) return;
  const reply = await fetch(ROOT + name, { cache: "no-cache" });
  // Halfway through publishing, a host may mix two versions. A host may also add to a page.
  if (!reply.ok || (!name.endsWith(".html") && await digestOf(reply.clone()) !== FILES[name])) throw new Error(name);
  // Made afresh, because a browser will not open a page from a reply that was redirected.
  await cache.put(keyOf(name), new Response(await reply.blob(), { headers: { "Content-Type": reply.headers.get("Content-Type") } }));
}

async function install() {
  const cache = await caches.open(CACHE), names = Object.keys(FILES);
  await Promise.all(Array.from({ length: AT_ONCE }, async () => { while (names.length) await keep(cache, names.pop()); }));
  await self.skipWaiting();
}

async function takeOver() {
  const cache = await caches.open(CACHE), wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const name = (origin + pathname).slice(ROOT.length) || "index.html";
  if (name in FILES) event.respondWith(caches.match(keyOf(name)).then((kept) => kept ?? fetch(event.request)));
});
