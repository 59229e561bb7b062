// Keeps the site for use offline. The build sets self.SITE above this line.
const { version, addresses } = self.SITE;
const { scope } = self.registration;
const PREFIX = `halfstep ${scope} `;
const CACHE = PREFIX + version;
/** How long to wait on a poor connection before using a kept copy. */
const PATIENCE = 4000;

const fresh = (address) => new Request(new URL(address, scope), { cache: "no-cache" });
const kept = async (url) =>
  (await caches.open(CACHE)).match(url, { ignoreSearch: true, ignoreVary: true });

self.addEventListener("install", (event) => {
  event.waitUntil(
    caches
      .open(CACHE)
      .then((cache) => cache.addAll(addresses.map(fresh)))
      .then(() => self.skipWaiting()),
  );
});

self.addEventListener("activate", (event) => {
  const dropOld = async () => {
    const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(old.map((name) => caches.delete(name)));
  };
  event.waitUntil(dropOld().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(answer(event));
});

/** The network comes first, so a new deploy shows at once. Only files named by their content skip it. */
async function answer(event) {
  const [url] = event.request.url.split(/[?#]/);
  const copy = await kept(url);
  if (copy && url.startsWith(`${scope}site.files/`)) return copy;
  const online = fetch(event.request, { cache: "no-cache" }).then((response) => {
    const keeping = response.status === 200 && response.clone();
    if (keeping) event.waitUntil(caches.open(CACHE).then((cache) => cache.put(url, keeping)));
    return response;
  });
  event.waitUntil(online.catch(() => {}));
  if (copy)
    return Promise.race([
      online.catch(() => copy),
      new Promise((late) => setTimeout(late, PATIENCE, copy)),
    ]);
  return online.catch(
    async () =>
      (event.request.mode === "navigate" && (await kept(`${scope}404.html`))) || Response.error(),
  );
}
