const base = import.meta.env.BASE_URL;

/** Pictures and fonts that loaded before the worker was in charge pass through it once more, to be kept. */
function keepLoaded(): void {
  for (const { name } of performance.getEntriesByType("resource")) {
    if (name.startsWith(location.origin) && !/\.(js|css)$/.test(name))
      fetch(name).catch(() => undefined);
  }
}

// A preview is never kept, and a plain-HTTP host has no service workers.
if ("serviceWorker" in navigator && !("draft" in document.body.dataset)) {
  navigator.serviceWorker.addEventListener("controllerchange", keepLoaded);
  addEventListener("load", () =>
    navigator.serviceWorker.register(`${base}sw.js`).catch(console.warn),
  );
}
