import { Fraction } from "../../base/fraction.ts";
import { at } from "../../base/lists.ts";
import { unlessRefused } from "../../base/mistake.ts";
import { say } from "../../locale/say.ts";
import type { Words } from "../../locale/words.ts";
import type { Setting, Value } from "../../rules/values.ts";
import { sameValue } from "../../rules/values.ts";
import { axisOf } from "../axis.ts";
import { valueFormat } from "../format.ts";
import type { Dimension, Stop } from "./dimensions.ts";
import { areEqual, hasNumbers } from "./dimensions.ts";

/** How far past the listed values the odds are tried, before a row claims "or more". */
const PROBES = [1, 10];
const STRIDES = [1, 2, 5, 10, 20, 25, 50, 100];

/** A row or a column. It may stand for several stops that have the same odds. */
export interface Line extends Stop {
  label: string;
  covers: Value[];
}

export function formatOn({ terms, stops }: Dimension, words: Words): (value: Value) => string {
  const values = stops.map(({ value }) => value);
  if (terms.length === 1) return axisOf(at(terms, 0).input, words, values).format;
  // A sum is no modifier, so it takes no plus sign.
  return valueFormat(
    values.map((value) => (value instanceof Fraction ? value.abs() : value)),
    words,
  );
}

/** "Armour class − Bonus" */
export function nameOf({ terms }: Dimension, words: Words): string {
  const [first, ...others] = terms.toSorted((a, b) => b.sign - a.sign);
  return others.reduce(
    (left, { input, sign }) =>
      say(words, sign > 0 ? "summary.plus" : "summary.minus", { left, right: input.label }),
    first?.input.label ?? "",
  );
}

/** A dimension's stops, with those that repeat at either end made one: "2 or less". */
export function linesOf(
  dimension: Dimension,
  oddsAt: (part: Setting) => Fraction[],
  words: Words,
): Line[] {
  const format = formatOn(dimension, words);
  const lines = dimension.stops.map(
    (stop): Line => ({ ...stop, label: format(stop.value), covers: [stop.value] }),
  );
  if (!hasNumbers(dimension)) return lines;
  /** Takes the lines from one end, the outermost first. */
  const gathered = (inwards: Line[], outwards: 1 | -1): Line[] => {
    const odds = oddsAt(at(inwards, 0).part);
    const length = inwards.findIndex(({ part }) => !areEqual(odds, oddsAt(part)));
    if (length < 2) return inwards;
    const [outer, inner] = [at(inwards, 0), at(inwards, length - 1)];
    const goesOn = PROBES.every((steps) => {
      const beyond = unlessRefused(() => oddsAt(shifted(dimension, outer.part, steps * outwards)));
      return !beyond || areEqual(odds, beyond);
    });
    const [least, most] = outwards < 0 ? [outer, inner] : [inner, outer];
    const ends = { least: least.label, most: most.label };
    const open = outwards < 0 ? "range.orLess" : "range.orMore";
    const closed = /^\d/.test(ends.least) ? "range.dash" : "range.to";
    const covers = inwards.slice(0, length).map(({ value }) => value);
    const label = say(words, goesOn ? open : closed, ends);
    return [{ ...inner, label, covers }, ...inwards.slice(length)];
  };
  return gathered(gathered(lines, -1).toReversed(), 1).toReversed();
}

function shifted({ terms }: Dimension, part: Setting, steps: number): Setting {
  const { input, sign } = at(terms, 0);
  const value = part.get(input.name);
  const step = (input.between?.every ?? Fraction.one).times(Fraction.of(steps * sign));
  return value instanceof Fraction ? new Map(part).set(input.name, value.plus(step)) : part;
}

export const covers = (line: Line, value: Value): boolean =>
  line.covers.some((each) => sameValue(each, value));

/** At most `most` lines, at round values where there are enough of those, and else evenly spaced. */
export function thinned(lines: readonly Line[], most: number): Line[] {
  if (lines.length <= most) return [...lines];
  const round = STRIDES.map((stride) =>
    lines.filter(
      ({ value, covers }) =>
        covers.length > 1 || (value instanceof Fraction && value.over(Fraction.of(stride)).isWhole),
    ),
  ).find(({ length }) => length <= most);
  if (round && round.length * 3 > most) return round;
  const stride = Math.ceil((lines.length - 1) / (most - 1));
  return lines.filter((_, index) => index % stride === 0);
}
