const BAR_LENGTH = 20;

/** A bar that redraws itself on a terminal, and plain lines in a log. */
export function showProgress(done: number, total: number, doing: string): void {
  if (!process.stderr.isTTY) {
    console.error(`[${done + 1}/${total}] ${doing}`);
    return;
  }
  const bar = "#".repeat(Math.round((done / total) * BAR_LENGTH)).padEnd(BAR_LENGTH, "-");
  showStatus(`[${bar}] ${done + 1}/${total} ${doing}`);
}

/** A line that the next one replaces. A log does not get it. */
export function showStatus(doing: string): void {
  const { stderr } = process;
  clearProgress();
  if (stderr.isTTY) stderr.write(doing.slice(0, (stderr.columns || 80) - 1));
}

export function clearProgress(): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.clearLine(1);
}
