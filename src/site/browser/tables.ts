/** The most of a frame that the columns which stay in view may take. */
const MOST_STUCK = 0.62;

/** Each column that names a row sticks where the one before it ends, which only a script can measure. */
function stickStubs(frame: Element, { rows, tBodies }: HTMLTableElement): void {
  const lefts = [0];
  for (const cell of tBodies[0]?.rows[0]?.cells ?? []) {
    const right = (lefts.at(-1) ?? 0) + cell.getBoundingClientRect().width;
    if (cell.cellIndex > 0 && (cell.tagName !== "TH" || right > frame.clientWidth * MOST_STUCK))
      break;
    lefts.push(right);
  }
  for (const { cells } of rows) {
    let column = 0;
    for (const cell of cells) {
      cell.style.setProperty("--left", `${lefts[column] ?? 0}px`);
      column += cell.colSpan;
      cell.classList.toggle("stuck", column < lefts.length);
      cell.classList.toggle("edge", column === lefts.length - 1);
    }
  }
}

// A header can stick to the top of the page only if its table's frame does not scroll, and only a
// script can tell whether a table fits its frame.
const watcher = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    const [frame, table] = [target.closest(".scroll"), target.querySelector("table") ?? target];
    if (!frame || !(table instanceof HTMLTableElement)) continue;
    if (frame.classList.toggle("fits", table.scrollWidth <= frame.clientWidth)) continue;
    // One that was thought narrow enough to stand beside others gets a row of its own.
    const figure = frame.closest(".small");
    if (figure) requestAnimationFrame(() => figure.classList.add("spread"));
    stickStubs(frame, table);
  }
});

/** A table changes its width when its font arrives, though its frame may not. */
export function stickHeaders(within: ParentNode): void {
  for (const each of within.querySelectorAll(".scroll, .scroll > table")) watcher.observe(each);
}
