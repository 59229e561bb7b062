const base = import.meta.env.BASE_URL;

/** Pictures that loaded before the worker was in charge pass through it once more, to be kept. */
function keepPictures(): void {
  for (const { src } of document.images) {
    if (src.startsWith(location.origin)) fetch(src).catch(() => undefined);
  }
}

// A preview is never kept, and a plain-HTTP host has no service workers.
if ("serviceWorker" in navigator && !("draft" in document.body.dataset)) {
  navigator.serviceWorker.addEventListener("controllerchange", keepPictures);
  if (navigator.serviceWorker.controller) keepPictures();
  addEventListener("load", () =>
    navigator.serviceWorker.register(`${base}sw.js`).catch(console.warn),
  );
}
