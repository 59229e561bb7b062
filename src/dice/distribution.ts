import { calculate, type Operator } from "./expression.ts";
import { afford } from "./limits.ts";
import { Mistake } from "./mistake.ts";

/** One whole weight for each total from `lowest` up, over one denominator. */
export interface Distribution {
  lowest: number;
  weights: readonly bigint[];
  denominator: bigint;
  /**
   * Exploding dice have no last total. Weights below this one are exact; those from here up are
   * exact only as a sum. It is infinite for every other roll.
   */
  exactBelow: number;
}

export function certain(total: number): Distribution {
  return { lowest: total, weights: [1n], denominator: 1n, exactBelow: Infinity };
}

export function highestOf({ lowest, weights }: Distribution): number {
  return lowest + weights.length - 1;
}

export function bitsOf(weight: bigint): number {
  return weight.toString(16).length * 4;
}

/** The totals that can come up, lowest first. */
export function totalsOf({ lowest, weights }: Distribution): [total: number, weight: bigint][] {
  return weights.flatMap((weight, index): [number, bigint][] =>
    weight ? [[lowest + index, weight]] : [],
  );
}

export function combine(operator: Operator, left: Distribution, right: Distribution): Distribution {
  const exactBelow = exactBelowAfter(operator, left, right);
  const denominator = left.denominator * right.denominator;
  const [lefts, rights] = [totalsOf(left), totalsOf(right)];
  // Every operator is monotonic in its left side, so the extremes are at that side's ends.
  const ends = rights.flatMap(([total]) =>
    [left.lowest, highestOf(left)].map((end) => calculate(operator, end, total)),
  );
  const lowest = ends.reduce((a, b) => Math.min(a, b));
  const length = ends.reduce((a, b) => Math.max(a, b)) - lowest + 1;
  const bits = bitsOf(denominator);
  afford(length, lefts.length * rights.length * (2 + bits / 256), bits);
  const weights = new Array<bigint>(length).fill(0n);
  for (const [a, weightOfA] of lefts) {
    for (const [b, weightOfB] of rights) {
      const index = calculate(operator, a, b) - lowest;
      weights[index] = (weights[index] ?? 0n) + weightOfA * weightOfB;
    }
  }
  return { lowest, weights, denominator, exactBelow };
}

/** The lowest result that a chain of explosions which was cut short could have changed. */
function exactBelowAfter(operator: Operator, left: Distribution, right: Distribution): number {
  if (left.exactBelow === Infinity && right.exactBelow === Infinity) return Infinity;
  if (operator === "+") {
    return Math.min(left.exactBelow + right.lowest, right.exactBelow + left.lowest);
  }
  if (operator === "-" && right.exactBelow === Infinity) return left.exactBelow - highestOf(right);
  throw new Mistake("Exploding dice can only be added, or have something subtracted from them");
}
