import { copyFileSync, mkdirSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { BIN, costOf, inScratch, judged } from "./measure.js";

const CONTENT = new URL("../content/", import.meta.url);
const MOST_MEGABYTES = 1000;

const onCores = (cores, bin = BIN) => ["taskset", "--cpu-list", cores, process.execPath, bin];

/** Builds so many copies of each bundled game. */
function buildCopies(copies, cores) {
  return inScratch(async (cwd) => {
    mkdirSync(join(cwd, "games"));
    for (const name of readdirSync(CONTENT)) {
      for (let copy = 0; copy < copies; copy++)
        copyFileSync(
          new URL(name, CONTENT),
          join(cwd, "games", name.endsWith(".yaml") ? `${copy}-${name}` : name),
        );
    }
    return costOf(["build", "games"], cwd, onCores(cores));
  });
}

async function besideRelease(seconds) {
  if (!process.env.RELEASE) {
    console.log("There is no release to compare with. Set RELEASE to a compiled checkout of one.");
    return true;
  }
  const bin = resolve(process.env.RELEASE, "scripts/halfstep.js");
  const release = await inScratch((cwd) => costOf(["build"], cwd, onCores("0,1", bin)));
  return judged("Its time, against the release's own games", seconds / release.seconds, "times", 1);
}

export async function buildSuite() {
  console.log("Full builds, on two cores.");
  const all = await buildCopies(1, "0,1");
  judged("The catalogue", all.seconds, "s");
  const met = [
    judged("Its memory", all.megabytes, "MB", MOST_MEGABYTES),
    await besideRelease(all.seconds),
  ];
  const [alone, many] = [await buildCopies(1, "0"), await buildCopies(10, "0,1")];
  return [
    ...met,
    // 1.6 times as fast.
    judged("Its time, against one core", all.seconds / alone.seconds, "times", 0.625),
    judged("Ten times the games, time", many.seconds / all.seconds, "times", 11),
    judged("Ten times the games, memory", many.megabytes / all.megabytes, "times", 1.5),
  ].every(Boolean);
}
