import { at, longestOf } from "../../base/lists.ts";
import type { Rich } from "../../base/rich.ts";
import { type Box, fixed } from "../box.ts";
import {
  type Align,
  lineHeight,
  type Pen,
  runsOf,
  SHARE_BEFORE,
  setLines,
  widthOf,
} from "./line.ts";
import { measured, type Span, type Stretch } from "./spans.ts";

// Room for sums of floats that should have come out equal.
export const TOLERANCE = 0.01;

/** Joins as many pieces into each line as it holds. `lead` is taken from the first. */
function fill(pieces: readonly Span[], size: number, width: number, lead = 0): Span[] {
  const lines = pieces.slice(0, 1);
  for (let index = 1; index < pieces.length; index++) {
    const piece = at(pieces, index);
    const longer = at(lines, -1).with(piece);
    const room = lines.length === 1 ? width - lead : width;
    if (longer.ems * size <= room + TOLERANCE) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines;
}

const endsSentence = ({ runs }: Span): boolean => at(runs, -1).text.endsWith(".");

/** A stub of a last line looks lost. It gets its whole sentence, or a narrower measure is tried. */
function fillTidily(pieces: readonly Span[], size: number, width: number, lead: number): Span[] {
  const lines = fill(pieces, size, width, lead);
  if (lines.length < 2 || at(lines, -1).ems * size > width / 4) return lines;
  const isTidy = (tried: Span[]): boolean =>
    tried.length === lines.length &&
    tried.slice(0, -1).every(({ ems }, index) => ems * size + (index ? 0 : lead) > width * 0.6);
  const cut = pieces.slice(0, -1).findLastIndex(endsSentence) + 1;
  const sentence = fill(pieces.slice(cut), size, width);
  const bySentence =
    sentence.length === 1 ? fill(pieces.slice(0, cut), size, width, lead).concat(sentence) : [];
  if (isTidy(bySentence)) return bySentence;
  const narrower = fill(pieces, size, width * 0.88, lead);
  return isTidy(narrower) ? narrower : lines;
}

function wrapStretch(
  { pieces, indent }: Stretch,
  size: number,
  width: number,
  lead: number,
): Rich[] {
  const hang = indent.ems * size;
  const fits = ({ ems }: Span): boolean => ems * size <= width - hang + TOLERANCE;
  const parts = pieces.every(fits)
    ? pieces
    : pieces.flatMap((piece) => (fits(piece) ? piece : fill(piece.graphemes, size, width - hang)));
  const crowded = lead > 0 && (parts[0]?.ems ?? 0) * size > width - lead + TOLERANCE;
  const lines = fillTidily(parts, size, width - hang, (crowded ? 0 : lead) - hang).map(
    ({ runs }, number) => (number && hang ? [...indent.runs, ...runs] : runs),
  );
  return crowded ? [[], ...lines] : lines;
}

/**
 * Breaks text into lines. A word wider than the measure is broken too, since nothing may be cut off.
 * `lead` is the part of the first line that is taken already. If no word fits there, it is left empty.
 */
export function wrap(text: Rich | string, pen: Pen, width: number, lead = 0): Rich[] {
  const whole = measured(text, pen);
  const { line } = whole;
  if (line && line.ems * pen.size <= width - lead + TOLERANCE)
    return line.runs.length > 0 ? [line.runs] : [];
  const { stretches } = whole;
  if (stretches.length === 1) return wrapStretch(at(stretches, 0), pen.size, width, lead);
  return stretches.flatMap((each, index) => wrapStretch(each, pen.size, width, index ? 0 : lead));
}

/** The width that text takes with no line broken but at its own breaks, and with every line broken. */
export function extentOf(text: Rich | string, pen: Pen): { whole: number; word: number } {
  const { size } = pen;
  const known = measured(text, pen);
  const whole = known.line
    ? known.line.ems * size
    : longestOf(wrap(text, pen, Infinity), (line) => widthOf(line, pen));
  // Most cells hold one number, and asking where it breaks would slow every table.
  if (!runsOf(text).some((run) => /[\s\p{L}]/u.test(run.text))) return { whole, word: whole };
  const wordOf = ({ indent, pieces }: Stretch): number =>
    indent.ems * size + longestOf(pieces, ({ ems }) => ems) * size;
  return { whole, word: longestOf(known.stretches, wordOf) };
}

export function paragraph(
  text: Rich | string,
  pen: Pen,
  width: number,
  align: Align = "left",
): Box {
  const lines = wrap(text, pen, width);
  const height = lines.length * lineHeight(pen);
  return fixed(height, () => setLines(lines, pen, width * SHARE_BEFORE[align], height / 2, align));
}
