// Every page has this, so it imports nothing, and is then written into the page itself.

const { serviceWorker } = navigator;

/** What loaded before the worker was in charge passes through it once more, to be kept. */
function keepLoaded(): void {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  for (const url of [location.href, ...loaded]) {
    if (url.startsWith(location.origin) && !/\.(js|css)$/.test(url))
      fetch(url).catch(() => undefined);
  }
}

/** A browser takes a link's download past the worker, so it would be neither kept nor found again. */
async function download(event: MouseEvent): Promise<void> {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link?.matches("[download][href^='/']") || !serviceWorker.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  // As a page, the address says what is wrong with it.
  if (!response?.ok) return location.assign(link.href);
  const href = URL.createObjectURL(await response.blob());
  const name = link.download || link.pathname.replace(/.*\//, "");
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

// A preview is never kept, and a plain-HTTP host has no service workers.
if (serviceWorker && !("draft" in document.body.dataset)) {
  serviceWorker.addEventListener("controllerchange", keepLoaded);
  addEventListener("click", download);
  addEventListener("load", () =>
    serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`).catch(console.warn),
  );
}
