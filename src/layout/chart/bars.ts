import { max } from "d3-array";
import { Fraction } from "../../dice/fraction.ts";
import { at } from "../../dice/lists.ts";
import type { Facet, Series } from "../../figures/figure.ts";
import { formatOdds } from "../../figures/format.ts";
import { setLine, widthOf } from "../paragraph.ts";
import { type Area, type Node, type Paint, rect } from "../scene.ts";
import type { Drawing, Plot } from "./plot.ts";

/** Neighbours differ in lightness or outline, so that they stay apart in grey. */
const FILLS: Paint[] = [
  { fill: "accent" },
  { fill: "tint2", stroke: "accent", strokeWidth: 0.6 },
  { fill: "warm" },
  { fill: "paper", stroke: "text", strokeWidth: 0.6 },
  { fill: "text" },
  { fill: "quiet" },
];

export function barPaint(all: readonly Series[], index: number): Paint {
  if (at(all, index).backdrop) return { fill: "hairline" };
  // The pale second fill would be lost among a backdrop's bars.
  const skipped = index > 0 && all.some(({ backdrop }) => backdrop) ? 1 : 0;
  return at(FILLS, (index + skipped) % FILLS.length);
}

export function drawStackedBars({ series }: Facet, plot: Plot): Drawing {
  const width = plot.step * 0.78;
  const piles = new Map<string, Fraction>();
  const nodes = series.flatMap((each, index) =>
    each.points.map(({ x, y }) => {
      const foot = piles.get(`${x}`) ?? Fraction.zero;
      piles.set(`${x}`, foot.plus(y));
      const top = plot.y(foot.plus(y));
      return rect(
        { x: plot.x(x) - width / 2, y: top, width, height: plot.y(foot) - top },
        barPaint(series, index),
      );
    }),
  );
  return { nodes, labels: [] };
}

/** Bars side by side, each with its value on top if all the values have room. */
export function drawPairedBars({ series }: Facet, plot: Plot): Drawing {
  const pen = { fonts: plot.style.fonts, size: plot.style.small };
  const slot = Math.min((plot.step * 0.9) / series.length, pen.size * 4);
  const bars = series.flatMap((each, index) =>
    each.points.map(({ x, y }) => ({
      middle: plot.x(x) + (index - (series.length - 1) / 2) * slot,
      top: plot.y(y),
      text: formatOdds(y, plot.format),
      paint: barPaint(series, index),
    })),
  );
  const valued = (max(bars, ({ text }) => widthOf(text, pen)) ?? 0) + pen.size * 0.15 <= slot;
  const width = slot * 0.9;
  const labels: Area[] = [];
  const nodes = bars.flatMap(({ middle, top, text, paint }): Node[] => {
    const bar = rect(
      { x: middle - width / 2, y: top, width, height: plot.y(Fraction.zero) - top },
      paint,
    );
    if (!valued) return [bar];
    labels.push({ x: middle - width / 2, y: top - pen.size * 1.2, width, height: pen.size * 1.2 });
    return [bar, ...setLine(text, pen, middle, top - pen.size * 0.6, "centre")];
  });
  return { nodes, labels };
}
