import { LARGEST_NUMBER } from "../../base/limits.ts";
import { once } from "../../base/lists.ts";
import { locating, Mistake, mistake } from "../../base/mistake.ts";
import type { Place } from "../../base/place.ts";
import { ANYTHING, reachOfArithmetic } from "../notation/reach.ts";
import type { Operator, Span } from "../notation/syntax.ts";
import { holds } from "../notation/syntax.ts";

/** All that is known of a number that rests on explosions which were not followed to their end. */
export interface Unsettled extends Span {
  /** Why there is no number at all. It is an error only if some answer turns out to need one. */
  failure?: Mistake | undefined;
}

/** A test's answer is a quantity too: 1, 0, or unsettled between them. */
export type Quantity = number | Unsettled;

export const isSettled = (quantity: Quantity): quantity is number => typeof quantity === "number";

export const low = (quantity: Quantity): number =>
  isSettled(quantity) ? quantity : quantity.least;

export const high = (quantity: Quantity): number =>
  isSettled(quantity) ? quantity : quantity.most;

export const failureOf = (quantity: Quantity): Mistake | undefined =>
  isSettled(quantity) ? undefined : quantity.failure;

export const failed = (failure: Mistake): Unsettled => ({ ...ANYTHING, failure });

/** What cannot be done becomes a value, since it may lie in a branch that is not taken. */
export function orFailure<T>(place: Place | undefined, work: () => T): T | Unsettled {
  try {
    return locating(place, work);
  } catch (error) {
    if (error instanceof Mistake && error.details.code !== "limit") return failed(error);
    throw error;
  }
}

export const isUnsettled = (value: unknown): value is Unsettled =>
  typeof value === "object" && value !== null && "least" in value;

/** It is worded when it is first needed, as `Intl` takes longer to start than most odds to count. */
export const tooLarge = (place?: Place): (() => Unsettled) =>
  once(() => {
    const limit = LARGEST_NUMBER.toLocaleString("en");
    return failed(mistake("limit", `A number is too large: the limit is ${limit}`, { place }));
  });

const inexact = tooLarge();

/** The terms of a sum are taken in any order, so on the way it may pass the limit, but never be rounded. */
const exact = (result: number): Quantity =>
  Math.abs(result) > Number.MAX_SAFE_INTEGER && Number.isFinite(result) ? inexact() : result;

/** A quantity that was worked out from `a` and `b`, and inherits their failure unless it is settled. */
export function between(least: number, most: number, a: Quantity = 0, b: Quantity = 0): Quantity {
  return least === most ? least + 0 : { least, most, failure: failureOf(a) ?? failureOf(b) };
}

export function plus(a: Quantity, b: Quantity): Quantity {
  return isSettled(a) && isSettled(b)
    ? exact(a + b)
    : between(low(a) + low(b), high(a) + high(b), a, b);
}

export function minus(a: Quantity, b: Quantity): Quantity {
  return isSettled(a) && isSettled(b)
    ? exact(a - b)
    : between(low(a) - high(b), high(a) - low(b), a, b);
}

function reaching(operator: Operator, a: Quantity, b: Quantity): Quantity {
  const [left, right] = [a, b].map((each) => ({ least: low(each), most: high(each) })) as [
    Span,
    Span,
  ];
  const { least, most } =
    operator === "/" && holds(right, 0) ? ANYTHING : reachOfArithmetic(operator, left, right);
  return between(least, most, a, b);
}

export function times(a: Quantity, b: Quantity): Quantity {
  return isSettled(a) && isSettled(b) ? exact(a * b + 0) : reaching("*", a, b);
}

/** Rounded down. The divisor is not zero, though it may be unsettled around it. */
export function over(a: Quantity, b: Quantity): Quantity {
  return isSettled(a) && isSettled(b) ? Math.floor(a / b) + 0 : reaching("/", a, b);
}

export function lesser(a: Quantity, b: Quantity): Quantity {
  if (isSettled(a) && isSettled(b)) return a < b ? a : b;
  return between(Math.min(low(a), low(b)), Math.min(high(a), high(b)), a, b);
}

export function greater(a: Quantity, b: Quantity): Quantity {
  if (isSettled(a) && isSettled(b)) return a > b ? a : b;
  return between(Math.max(low(a), low(b)), Math.max(high(a), high(b)), a, b);
}

export function magnitude(a: Quantity): Quantity {
  return isSettled(a) ? Math.abs(a) : greater(0, greater(a, minus(0, a)));
}

/** Whether a value lies from `least` to `most`. */
export function liesIn(value: Quantity, least: Quantity, most: Quantity): Quantity {
  if (isSettled(value) && isSettled(least) && isSettled(most))
    return least <= value && value <= most ? 1 : 0;
  const surely = high(least) <= low(value) && high(value) <= low(most);
  const possibly = low(least) <= high(value) && low(value) <= high(most);
  return between(Number(surely), Number(possibly), value, failureOf(least) ? least : most);
}

export function depending(test: Quantity, yes: Quantity, no: Quantity): Quantity {
  if (isSettled(test)) return test ? yes : no;
  return between(Math.min(low(yes), low(no)), Math.max(high(yes), high(no)), test);
}
