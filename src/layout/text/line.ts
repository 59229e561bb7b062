import type { Rich, Run } from "../../base/rich.ts";
import { plain } from "../../base/rich.ts";
import type { Ink } from "../../theme/inks.ts";
import type { Weight } from "../../theme/theme.ts";
import type { Text } from "../scene.ts";
import { CAP_HEIGHT } from "../style.ts";
import type { Face } from "./fonts.ts";

export interface Pen {
  fonts: Record<Weight, Pick<Face, "width">>;
  size: number;
  weight?: Weight;
  ink?: Ink;
  /** From one baseline to the next, in ems. */
  leading?: number;
}

export type Align = "left" | "centre" | "right";

export const SHARE_BEFORE: Record<Align, number> = { left: 0, centre: 0.5, right: 1 };

export const runsOf = (text: Rich | string): Rich =>
  typeof text === "string" ? plain(text) : text;

export const lineHeight = ({ size, leading = 1.25 }: Pen): number => size * leading;

function weightOf({ strong, italic }: Run, { weight = "regular" }: Pen): Weight {
  const upright = strong ? "bold" : weight;
  if (!italic) return upright;
  return upright === "regular" ? "italic" : "boldItalic";
}

export function widthOf(text: Rich | string, pen: Pen): number {
  const widths = runsOf(text).map((run) => pen.fonts[weightOf(run, pen)].width(run.text));
  // A game's page runs this, and d3-array's sum would bring parts of d3 that no bundler drops.
  return widths.reduce((sum, width) => sum + width, 0) * pen.size;
}

/** One line, with its capitals centred on `middle` and its aligned edge at `x`. */
export function setLine(
  text: Rich | string,
  pen: Pen,
  x: number,
  middle: number,
  align: Align = "left",
): Text[] {
  const { size, ink = "text" } = pen;
  const y = middle + (CAP_HEIGHT * size) / 2;
  let start = x - SHARE_BEFORE[align] * widthOf(text, pen);
  return runsOf(text).flatMap((run) => {
    const node: Text = {
      kind: "text",
      x: start,
      y,
      text: run.text,
      size,
      weight: weightOf(run, pen),
      ink,
    };
    start += widthOf([run], pen);
    return run.unseen ? [] : node;
  });
}

/** Several lines, centred on `middle` together. */
export function setLines(
  lines: readonly Rich[],
  pen: Pen,
  x: number,
  middle: number,
  align?: Align,
): Text[] {
  const first = middle - ((lines.length - 1) * lineHeight(pen)) / 2;
  return lines.flatMap((line, index) =>
    setLine(line, pen, x, first + index * lineHeight(pen), align),
  );
}
