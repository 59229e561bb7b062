import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Runs `work` with a temporary folder that goes afterwards, even on Ctrl-C. Handling the signals
 * also holds them off during synchronous work, so that delivering a build is never cut in half.
 */
export async function withScratch<T>(
  work: (folder: string, beforeRemoving: (stop: () => Promise<void>) => void) => Promise<T>,
): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "halfstep-")));
  const writers: (() => Promise<void>)[] = [];
  const clean = async (): Promise<void> => {
    for (const stop of writers) await stop();
    for (const signal of SIGNALS) process.off(signal, interrupt);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const interrupt = async (signal: NodeJS.Signals): Promise<void> => {
    await clean();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    return await work(folder, (stop) => writers.push(stop));
  } finally {
    await clean();
  }
}
