// A header can stick to the top of the page only if its table's frame does not scroll, and only a
// script can tell whether a table fits its frame.
const watcher = new ResizeObserver((changes) => {
  for (const { target: frame } of changes) {
    frame.classList.toggle(
      "fits",
      (frame.firstElementChild?.scrollWidth ?? 0) <= frame.clientWidth,
    );
  }
});

export function stickHeaders(within: ParentNode): void {
  for (const frame of within.querySelectorAll(".scroll")) watcher.observe(frame);
}
