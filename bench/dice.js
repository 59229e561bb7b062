import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const TARGET = 20;
const RUNS = 5;
/** A case this slow is steady enough to run once. */
const SLOW_MILLISECONDS = 2000;
const COMPARED = ["100d6", "1000d6", "100d6kh3", "50d10kh25", "100d20kh10"];
/** Timed without the peer, whose cases here are all of one kind of die. */
const ALONE = ["{3d12+4d10+5d8+6d6}kh5"];
const CASE = fileURLToPath(new URL("dice-case.js", import.meta.url));

function median(engine, roll) {
  const runs = [];
  do runs.push(JSON.parse(execFileSync(process.execPath, [CASE, engine, roll])));
  while (runs.length < RUNS && runs[0].milliseconds < SLOW_MILLISECONDS);
  return runs.sort((a, b) => a.milliseconds - b.milliseconds)[runs.length >> 1];
}

function printRow(roll, ...cells) {
  console.log(roll.padEnd(24) + cells.map((cell) => cell.padStart(15)).join(""));
}

/** Prints Halfstep's times beside those of @yipe/dice, and returns whether each met the target. */
export function diceSuite() {
  console.log(
    `Dice, on Node ${process.versions.node}. The target is ${TARGET} times the peer's speed.`,
  );
  printRow("Roll", "Halfstep, ms", "@yipe/dice, ms", "Ratio");
  const ratios = COMPARED.map((roll) => {
    const [ours, theirs] = [median("halfstep", roll), median("peer", roll)];
    if (Math.abs(theirs.mean / ours.mean - 1) > 1e-6) {
      throw new Error(`The engines disagree on the mean of ${roll}: ${ours.mean}, ${theirs.mean}`);
    }
    const ratio = theirs.milliseconds / ours.milliseconds;
    const verdict = `${ratio.toFixed(1)}${ratio < TARGET ? " (short)" : ""}`;
    printRow(roll, ours.milliseconds.toFixed(2), theirs.milliseconds.toFixed(2), verdict);
    return ratio;
  });
  for (const roll of ALONE) printRow(roll, median("halfstep", roll).milliseconds.toFixed(2));
  return ratios.every((ratio) => ratio >= TARGET);
}
