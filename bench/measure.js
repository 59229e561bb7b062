import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { median } from "d3-array";

export const BIN = fileURLToPath(new URL("../scripts/halfstep.js", import.meta.url));

export const run = promisify(execFile);

export async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), "halfstep-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs a command in a new process. Memory is the sum of the peaks of it and of those it starts. */
export function costOf(command, cwd, program = [process.execPath, BIN]) {
  return inScratch(async (folder) => {
    const peaks = join(folder, "peaks");
    const [first, ...rest] = program;
    const env = {
      ...process.env,
      XDG_CACHE_HOME: folder,
      PEAK_MEMORY_FILE: peaks,
      NODE_OPTIONS: `--import=${new URL("peak-memory.js", import.meta.url)}`,
    };
    const seconds =
      (await millisecondsOf(() => run(first, [...rest, ...command], { cwd, env }))) / 1000;
    const megabytes = readFileSync(peaks, "utf8")
      .trim()
      .split("\n")
      .reduce((sum, kibibytes) => sum + (kibibytes * 1024) / 1e6, 0);
    return { seconds, megabytes };
  });
}

/** The median of what each way reports, taken in turn so that they share the machine's moods. */
export async function medians(ways, runs) {
  const figures = ways.map(() => []);
  for (let round = 0; round < runs; round++)
    for (const [index, way] of ways.entries()) figures[index].push(await way(round));
  return figures.map((each) => median(each));
}

/** Prints a row, and returns whether it is within its limit, if it has one. */
export function judged(name, figure, unit, most = Infinity) {
  const target = most < Infinity ? `  target ${most}${figure > most ? ", missed" : ""}` : "";
  console.log(`${name.padEnd(52)}${figure.toFixed(2).padStart(8)} ${unit}${target}`);
  return figure <= most;
}
