import { Fraction } from "../../dice/fraction.ts";
import { within } from "../../dice/limits.ts";
import { at, wholeNumbers } from "../../dice/lists.ts";
import type { Rule, Setting } from "../../game/game.ts";
import { type Result, resultsAt } from "../../game/odds.ts";
import type { Chart, Facet, Point } from "../figure.ts";
import { valueFormat } from "../format.ts";
import { tableOfChart } from "../parts.ts";
import { type Kind, type Request, withValue } from "../request.ts";

const MOST_BARS = 200;
const NEGLIGIBLE = Fraction.of(1, 500);

/** The chance of each total, coloured by outcome, with a small chart for each value of an input. */
export const distribution: Kind = {
  keys: ["variant", "inputs", "chance"],
  build(request) {
    const { rule, held, axes } = request;
    const [axis] = axes;
    const cases = axis?.values.map((value) => ({
      title: `${axis.input.label} ${axis.format(value)}`,
      name: axis.format(value),
      setting: withValue(held, axis, value),
    })) ?? [{ title: undefined, name: "Chance", setting: held }];
    const last = Math.max(...cases.map(({ setting }) => lastTotal(rule, setting)));
    const results = cases.map(({ setting }) => resultsAt(rule, setting, last));
    const first = results.flat().reduce((least, { total }) => Math.min(least, total), last);
    within(last - first + 1, MOST_BARS, "There are too many totals to draw as bars");

    const totals = wholeNumbers(first, last).map((total) => Fraction.of(total));
    const open = results.flat().some(({ total, orMore }) => orMore || total > last);
    const nameOf = (x: Fraction): string =>
      valueFormat([])(x) + (open && x.toNumber() === last ? "+" : "");
    const chart: Chart = {
      shape: "stacked bars",
      facets: cases.map(({ title }, index) => ({
        title,
        ...barsOf(request, at(results, index), last),
      })),
      xLabel: "Total",
      ticks: totals.map((x) => ({ x, label: nameOf(x) })),
      unit: "chance",
    };
    const series = cases.map(({ name }, index) => ({
      label: name,
      points: pointsOf(at(results, index), last),
    }));
    const summed = { ...chart, facets: [{ title: axis?.input.label, series, marks: [] }] };
    return {
      title: "Chance of each total",
      subtitle: request.heldLabel(axes.slice(0, 1)),
      chart,
      table: tableOfChart(summed, nameOf),
    };
  },
};

/** The highest total. Exploding dice have none, so their last bar gathers a thin tail. */
function lastTotal(rule: Rule, setting: Setting): number {
  for (let horizon = 8; ; horizon *= 2) {
    const results = resultsAt(rule, setting, horizon).sort((a, b) => b.total - a.total);
    if (!results.some(({ orMore }) => orMore)) return at(results, 0).total;
    let tail = Fraction.zero;
    const last = results.find(({ chance }) => {
      tail = tail.plus(chance);
      return tail.compare(NEGLIGIBLE) > 0;
    });
    if (last && last.total < horizon) return last.total;
  }
}

function pointsOf(results: readonly Result[], last: number): Point[] {
  const chances = new Map<number, Fraction>();
  for (const { total, chance } of results) {
    const bar = Math.min(total, last);
    chances.set(bar, (chances.get(bar) ?? Fraction.zero).plus(chance));
  }
  return [...chances].sort(([a], [b]) => a - b).map(([total, y]) => ({ x: Fraction.of(total), y }));
}

function barsOf({ rule, measures }: Request, results: readonly Result[], last: number): Facet {
  const ownerOf = ({ outcome }: Result): number =>
    measures.findIndex(({ outcomes }) => outcomes.includes(outcome));
  const points = (owner: number): Point[] =>
    pointsOf(
      results.filter((result) => ownerOf(result) === owner),
      last,
    );
  const series = measures.map(({ label }, index) => ({ label, points: points(index) }));
  const complete = rule.outcomes.every(({ name }) =>
    measures.some(({ outcomes }) => outcomes.includes(name)),
  );
  const rest = complete ? [] : [{ label: "Other totals", points: points(-1), backdrop: true }];
  return { series: [...series, ...rest], marks: [] };
}
