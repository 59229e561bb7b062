import { type Budget, bitsOf, makeRoom, PER_TOTAL, stepsToAdd, stepsToMultiply } from "./budget.ts";
import { type Distribution, fromRun } from "./distribution.ts";
import { lcm } from "./fraction.ts";
import { at } from "./lists.ts";
import { Packing } from "./packing.ts";
import { binomials, extentOf, sharings, sumOf, type Weights } from "./weights.ts";

/** So many like dice in a pool. */
export interface Group {
  count: number;
  last: Weights;
  more: Weights;
  denominator: bigint;
}

/** Every face in the pool, the highest first. */
export function facesOf(groups: readonly Group[]): number[] {
  const faces = groups.flatMap(({ last, more }) => [...last.keys(), ...more.keys()]);
  return [...new Set(faces)].sort((a, b) => b - a);
}

export interface Keeping {
  kept: number;
  /** Every face, the first to be kept first. */
  faces: readonly number[];
  scoreOf(face: number): number;
  /** Totals from here up are left uncounted. */
  ceiling: number;
}

/** Dice on the faces passed so far, as a packed polynomial, and the weight of those to come. */
interface Split {
  passed: bigint;
  left: bigint;
}

/**
 * The sum of the best dice of any pool, even one that grows by explosions.
 *
 * Start by supposing that every kept die shows the best face, and go down the faces. In a throw
 * where only j < kept dice reach this face, the other kept − j were supposed too high, and move
 * down to the next. So each face needs only the throws with few dice on it or above: the first
 * terms of a product of one series for each group, however many dice there are.
 */
export function keepBest(
  groups: readonly Group[],
  { kept, faces, scoreOf, ceiling }: Keeping,
  budget: Budget,
): Distribution {
  const scores = faces.map(scoreOf);
  // An exploding pool may end with too few dice. The missing ones score nothing.
  if (groups.reduce((dice, { count }) => dice + count, 0) < kept) scores.push(0);
  const [least, most] = extentOf(scores);
  const scales = groups.map((group) => scaleOf(group, faces, kept, budget));
  const denominator = scales.reduce((product, scale) => product * scale, 1n);
  const packing = new Packing(
    Math.min(kept * (most - least) + 1, ceiling - kept * least),
    denominator,
  );

  let lowest = at(scores, 0);
  const stages = scores.slice(1).map((next, index) => {
    const drop = lowest - Math.min(lowest, next);
    lowest -= drop;
    const start = kept * (lowest - least);
    // Polynomials are held from the lowest score so far, which keeps them short.
    return {
      face: at(faces, index),
      score: at(scores, index) - lowest,
      next: next - lowest,
      drop,
      start,
      width: most - lowest + 1,
    };
  });
  budget.spend(stages.reduce((sum, stage) => sum + stepsFor(stage, groups, kept, packing), 0));

  const split = (weights: Weights): Split => ({ passed: 0n, left: sumOf(weights.values()) });
  const splits = groups.map(({ last, more }) => ({ last: split(last), more: split(more) }));
  const everyThrow = groups.reduce(
    (product, { count, more }, index) =>
      product * (more.size ? at(scales, index) : at(splits, index).last.left ** BigInt(count)),
    1n,
  );
  let result = packing.shifted(everyThrow, kept * (at(scores, 0) - least));
  for (const { face, score, next, drop, start } of stages) {
    const slots = packing.slots - start;
    const times = (a: bigint, b: bigint): bigint => packing.cut(a * b, slots);
    let series = [1n];
    groups.forEach((group, index) => {
      const { last, more } = at(splits, index);
      for (const [part, weights] of [
        [last, group.last],
        [more, group.more],
      ] as const) {
        const weight = weights.get(face) ?? 0n;
        part.left -= weight;
        if (kept > 1)
          part.passed = packing.cut(
            packing.shifted(part.passed, drop) + packing.shifted(weight, score),
          );
      }
      if (slots <= 0) return;
      series = product(series, stopping(group.count, last, kept, times), kept, times);
      if (group.more.size === 0) return;
      series = product(series, exploded(group, more, at(scales, index), kept, times), kept, times);
    });
    if (slots <= 0) continue;
    let moved = 0n;
    series.forEach((throws, j) => {
      moved +=
        packing.shifted(throws, (kept - j) * next) - packing.shifted(throws, (kept - j) * score);
    });
    result += packing.shifted(moved, start);
  }
  return fromRun(kept * least, packing.unpack(result), denominator);
}

type Times = (a: bigint, b: bigint) => bigint;

/** Term j: the throws in which j of the dice that end a chain have been passed. */
function stopping(count: number, { passed, left }: Split, kept: number, times: Times): bigint[] {
  let power = 1n;
  return binomials(count, passed ? Math.min(count, kept - 1) : 0).map((ways, j) => {
    if (j > 0) power = times(power, passed);
    return times(power, ways * left ** BigInt(count - j));
  });
}

/** Term j: j exploding dice have been passed, with any number on the faces to come. */
function exploded(
  { count, denominator }: Group,
  { passed, left }: Split,
  scale: bigint,
  kept: number,
  times: Times,
): bigint[] {
  let power = 1n;
  return sharings(count, kept - 1).map((ways, j) => {
    if (j > 0) power = times(power, passed);
    return times(power, (ways * scale) / (denominator - left) ** BigInt(count + j));
  });
}

function product(
  a: readonly bigint[],
  b: readonly bigint[],
  terms: number,
  times: Times,
): bigint[] {
  const result: bigint[] = [];
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length && i + j < terms; j++) {
      result[i + j] = (result[i + j] ?? 0n) + times(a[i] ?? 0n, b[j] ?? 0n);
    }
  }
  return result;
}

/** A denominator over which the group's series is whole at every face. */
function scaleOf(
  { count, more, denominator }: Group,
  faces: readonly number[],
  kept: number,
  budget: Budget,
): bigint {
  let base = denominator;
  let rest = denominator - sumOf(more.values());
  if (more.size) {
    base = 1n;
    for (const face of faces) {
      rest += more.get(face) ?? 0n;
      base = lcm(base, rest);
      budget.spend(4 * PER_TOTAL + bitsOf(base) * bitsOf(rest));
    }
  }
  const power = more.size ? count + kept - 1 : count;
  const bits = power * bitsOf(base);
  makeRoom(faces.length, bits);
  budget.spend(2 * stepsToMultiply(bits, bits));
  return base ** BigInt(power);
}

function stepsFor(
  { start, width }: { start: number; width: number },
  groups: readonly Group[],
  kept: number,
  { slots, slotBits, bits }: Packing,
): number {
  const sizeOf = (dice: number): number => Math.min(slots - start, 1 + dice * width) * slotBits;
  let steps =
    groups.length * 4 * (PER_TOTAL + (kept > 1 ? stepsToAdd(Math.min(bits, width * slotBits)) : 0));
  if (start >= slots) return steps;
  let terms = 1;
  for (const { count, more } of groups) {
    for (const own of [Math.min(count + 1, kept), ...(more.size ? [kept] : [])]) {
      const size = sizeOf((own - 1) / 2);
      steps += (own - 1) * stepsToMultiply(size, sizeOf(1));
      steps +=
        own *
        (stepsToMultiply(size, slotBits) + stepsToMultiply(slotBits, slotBits) + 2 * PER_TOTAL);
      const pairs = Math.min(terms * own, (kept * (kept + 1)) / 2);
      const other = terms > 1 ? stepsToMultiply(sizeOf((terms - 1) / 3), sizeOf((own - 1) / 3)) : 0;
      steps += pairs * (other + 3 * stepsToAdd(size));
      terms = Math.min(kept, terms + own - 1);
    }
  }
  return steps + 4 * terms * stepsToAdd(sizeOf(kept - 1)) + 2 * stepsToAdd(bits);
}
