import { Fraction } from "../dice/fraction.ts";
import type { Value } from "../game/game.ts";
import { placesOf, spell } from "../game/values.ts";
import type { Unit } from "./figure.ts";

/** Decimal places of a percentage, or the fraction itself. */
export type Precision = number | "exact";

const HUNDRED = Fraction.of(100);

function withSign(value: Fraction, size: string, plus: boolean): string {
  if (value.sign < 0) return `−${size}`;
  return plus && value.sign > 0 ? `+${size}` : size;
}

/**
 * The one place where odds become digits. What can happen never prints as 0, and what can fail
 * never as 100.
 */
export function formatOdds(value: Fraction, precision: Precision, unit: Unit = "chance"): string {
  const plus = unit === "change";
  const size = value.abs();
  if (precision === "exact") return withSign(value, `${size}`, plus);
  const rounded = size.times(HUNDRED).rounded(precision);
  const least = Fraction.of(1n, 10n ** BigInt(precision));
  if (rounded.sign === 0 && size.sign > 0) {
    const bound = spell(least);
    return value.sign < 0 ? `>−${bound}` : `<${plus ? "+" : ""}${bound}`;
  }
  if (rounded.equals(HUNDRED) && !size.equals(Fraction.one)) {
    const bound = spell(HUNDRED.minus(least));
    return value.sign < 0 ? `<−${bound}` : `>${plus ? "+" : ""}${bound}`;
  }
  return withSign(value, spell(rounded, precision), plus);
}

/** Odds in running text, where no header gives the unit. */
export function phraseOdds(value: Fraction, digits: number, unit: Unit = "chance"): string {
  return formatOdds(value, digits, unit) + (unit === "chance" ? "%" : " points");
}

export function withUnit(label: string, unit: Unit | undefined, precision: Precision): string {
  if (!unit || precision === "exact") return label;
  return `${label}, ${unit === "chance" ? "%" : "points"}`;
}

/** Prints an input's values alike: the same places, and signs on all if any is negative. */
export function valueFormat(values: readonly Value[], signed = false): (value: Value) => string {
  const numbers = values.filter((value) => value instanceof Fraction);
  const places = Math.max(0, ...numbers.map(placesOf));
  const plus = signed || numbers.some((number) => number.sign < 0);
  return (value) =>
    typeof value === "string" ? value : withSign(value, spell(value.abs(), places), plus);
}

const NUMBER_WORDS = "no one two three four five six seven eight nine ten".split(" ");

export function numberWord(count: number): string {
  return NUMBER_WORDS[count] ?? `${count}`;
}
