import type { Fraction } from "../dice/fraction.ts";
import { at } from "../dice/lists.ts";
import type { Chart, Figure, Point, Series } from "./figure.ts";
import { phraseOdds, valueFormat } from "./format.ts";

/** What a figure shows, for a reader who cannot see it. */
export function describe({ title, subtitle, chart, table, digits }: Figure): string {
  const heading = subtitle ? `${title} (${subtitle})` : title;
  if (!chart) return `${heading}: a table of ${table.rows.length} rows.`;
  const findings = chart.facets.map((facet) => {
    const courses = facet.series.flatMap((series) => courseOf(series, chart, digits));
    const marks = chart.shape === "lines" ? facet.marks.map(({ label }) => `marked, ${label}`) : [];
    return `${facet.title ? `${facet.title}: ` : ""}${[...courses, ...marks].join("; ")}.`;
  });
  return `${heading}, by ${chart.xLabel.toLowerCase()}. ${findings.join(" ")}`;
}

function courseOf({ label, points }: Series, chart: Chart, digits: number): string[] {
  if (points.length === 0) return [];
  const nameOf = (x: Fraction): string =>
    chart.ticks.find((tick) => tick.x.equals(x))?.label ?? valueFormat([x])(x);
  const reading = ({ x, y }: Point): string =>
    `${phraseOdds(y, digits, chart.unit)} at ${nameOf(x)}`;
  const [first, last] = [at(points, 0), at(points, -1)];
  const peak = points.reduce((best, point) =>
    point.y.abs().compare(best.y.abs()) > 0 ? point : best,
  );
  if (peak.y.equals(first.y) || peak.y.equals(last.y)) {
    return [`${label} goes from ${reading(first)} to ${reading(last)}`];
  }
  return [`${label} peaks with ${reading(peak)}`];
}
