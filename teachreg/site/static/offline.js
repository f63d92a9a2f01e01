// A service worker that caches the whole site. versions.py adds APP, which names this version, and FILES, with each file's digest.

const ROOT = self.registration.scope;
const CACHE = `teachreg ${ROOT}`;
const AT_ONCE = 6;

// A copy is kept under its digest, so a new version fetches only what has changed.
const keyOf = (name) => `${ROOT}?${FILES[name]}`;

async function digestOf(reply) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", await reply.arrayBuffer()));
  return [...bytes.slice(0, 8)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Halfway through publishing, a host may mix two versions. A host may also add to a page.
async function isOfThisVersion(name, reply) {
  return await digestOf(reply.clone()) === FILES[name] || (name.endsWith(".html") && (await reply.clone().text()).includes(APP));
}

async function cacheFile(cache, name) {
  if (await cache.match(keyOf(name))) return;
  const isValid = async (reply) => reply.ok && await isOfThisVersion(name, reply);
  let reply = await fetch(ROOT + name, { cache: "no-cache" });
  // A host goes by a file's date, and so may confirm a stale copy in the browser's cache.
  if (!await isValid(reply)) reply = await fetch(ROOT + name, { cache: "reload" });
  if (!await isValid(reply)) throw new Error(name);
  // Made afresh, because a browser will not open a page from a reply that was redirected.
  await cache.put(keyOf(name), new Response(await reply.blob(), { headers: { "Content-Type": reply.headers.get("Content-Type") } }));
}

async function install() {
  const cache = await caches.open(CACHE), names = Object.keys(FILES);
  await Promise.all(Array.from({ length: AT_ONCE }, async () => { while (names.length) await cacheFile(cache, names.pop()); }));
  await self.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE), wanted = new Set(Object.keys(FILES).map(keyOf));
  for (const request of await cache.keys()) if (!wanted.has(request.url)) await cache.delete(request);
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(ROOT)) return;
  const asked = (origin + pathname).slice(ROOT.length) || "index";
  // Some hosts leave ".html" out of an address.
  const name = [asked, `${asked}.html`].find((each) => Object.hasOwn(FILES, each));
  if (name) event.respondWith(caches.match(keyOf(name)).then((kept) => kept ?? fetch(event.request)));
});
