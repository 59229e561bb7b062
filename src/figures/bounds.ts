import { Fraction } from "../dice/fraction.ts";
import { wholeNumbers } from "../dice/lists.ts";
import { type Bounds, isExact } from "../dice/tally.ts";
import { spell } from "../game/values.ts";
import { phraseOdds, valueFormat } from "./format.ts";

/** A value that sits on a rounding boundary is clear of it one place further on. */
const SPARE_PLACES = 3;

/** What both bounds print as: at `places`, or else at a few more, or else at fewer. */
function settled(
  { low, high }: Bounds,
  places: number,
  print: (value: Fraction, places: number) => string,
): string | undefined {
  const tries = [
    ...wholeNumbers(places, places + SPARE_PLACES),
    ...wholeNumbers(0, places - 1).reverse(),
  ];
  const agreed = tries.find((tried) => print(low, tried) === print(high, tried));
  return agreed === undefined ? undefined : print(low, agreed);
}

/** A percentage with only such digits as the bound cannot change: "41.7%", "≈45.5%". */
export function phraseChance(chance: Bounds, digits: number): string {
  const { low, high } = chance;
  if (isExact(chance)) return phraseOdds(low, { digits });
  // "<0.1%" is true of an impossible result too, and ">99.9%" of a certain one.
  const [least, most] = [phraseOdds(low, { digits }), phraseOdds(high, { digits })];
  if (most.startsWith("<")) return most;
  if (least.startsWith(">")) return least;
  const text = settled(chance, digits, (value, places) => phraseOdds(value, { digits: places }));
  return text ? `≈${text}` : `${least} to ${most}`;
}

function decimal(value: Fraction, places: number): string {
  return spell(value.rounded(places), places).replace("-", "−");
}

/** A mean or spread. An exact one has no trailing zeros unless it was rounded: "7", "3.5", "12.24". */
export function phraseAmount(amount: Bounds, places: number): string {
  const { low, high } = amount;
  if (isExact(amount))
    return low.rounded(places).equals(low) ? valueFormat([])(low) : decimal(low, places);
  const text = settled(amount, places, decimal);
  return text ? `≈${text}` : `${decimal(low, places)} to ${decimal(high, places)}`;
}

/** The standard deviation. */
export function phraseSpread(variance: Bounds, places: number): string {
  // Cut off past the last place that can be printed, a root rounds as the true one does.
  const scale = 10n ** BigInt(places + SPARE_PLACES + 1);
  const root = (value: Fraction): Fraction =>
    Fraction.of(squareRoot((value.numerator * scale ** 2n) / value.denominator), scale);
  const [low, high] = [root(variance.low), root(variance.high)];
  if (!isExact(variance))
    return phraseAmount({ low, high: high.plus(Fraction.of(1n, scale)) }, places);
  return low.power(2).equals(variance.low)
    ? phraseAmount({ low, high }, places)
    : decimal(low, places);
}

/** Rounded down, by Newton's method. */
function squareRoot(number: bigint): bigint {
  let root = number;
  for (let next = (root + 1n) / 2n; next < root; next = (root + number / root) / 2n) {
    root = next;
  }
  return root;
}
