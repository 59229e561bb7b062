import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BIN, inScratch, millisecondsOf, run } from "./measure.js";

const TARGET = { time: 11, memory: 1.5, megabytes: 1000 };
const CONTENT = new URL("../content/", import.meta.url);

/** Builds so many copies of each bundled game. Memory is the sum of each process's peak. */
function buildCopies(copies) {
  return inScratch(async (cwd) => {
    mkdirSync(join(cwd, "games"));
    for (const name of readdirSync(CONTENT)) {
      for (let copy = 0; copy < copies; copy++)
        copyFileSync(new URL(name, CONTENT), join(cwd, "games", `${copy}-${name}`));
    }
    const peaks = join(cwd, "peaks");
    const env = {
      ...process.env,
      PEAK_MEMORY_FILE: peaks,
      NODE_OPTIONS: `--import=${new URL("peak-memory.js", import.meta.url)}`,
    };
    const seconds =
      (await millisecondsOf(() => run(process.execPath, [BIN, "build", "games"], { cwd, env }))) /
      1000;
    const megabytes = readFileSync(peaks, "utf8")
      .trim()
      .split("\n")
      .reduce((sum, kibibytes) => sum + (kibibytes * 1024) / 1e6, 0);
    console.log(
      `${readdirSync(join(cwd, "games")).length} games: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`,
    );
    return { seconds, megabytes };
  });
}

export async function buildSuite() {
  console.log(
    `Ten times the games. The target is at most ${TARGET.time} times the time and ${TARGET.memory} times the memory, under 1 GB.`,
  );
  const [few, many] = [await buildCopies(1), await buildCopies(10)];
  const [time, memory] = [many.seconds / few.seconds, many.megabytes / few.megabytes];
  console.log(`${time.toFixed(1)} times the time, ${memory.toFixed(2)} times the memory`);
  return time <= TARGET.time && memory <= TARGET.memory && many.megabytes < TARGET.megabytes;
}
