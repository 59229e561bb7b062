import { wholeNumbers } from "../../base/lists.ts";
import { type Box, boxOf } from "../box.ts";
import { rule, tagged } from "../scene.ts";
import type { Pen } from "./line.ts";

/** From one line to the next, in ems. */
const PITCH = { least: 1.5, best: 1.75 };
/** Enough to fill any page. */
const MOST_ADDED = 40;

/** At least `count` lines to write on. Given more room it adds lines, since handwriting does not grow. */
export function writeInBox(count: number, { size }: Pen, width: number): Box {
  const pitch = size * PITCH.best;
  const heights = {
    least: count * size * PITCH.least,
    best: count * pitch,
    most: (count + MOST_ADDED) * pitch,
  };
  return boxOf(heights, (height) => {
    const drawn = Math.max(count, Math.round(height / pitch));
    const lines = wholeNumbers(1, drawn).map((line) =>
      rule(0, (line * height) / drawn - 0.25, width, 0.5, "quiet"),
    );
    return [tagged("decoration", lines)];
  });
}
