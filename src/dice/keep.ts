import type { Distribution } from "./distribution.ts";
import { afford } from "./limits.ts";
import { at } from "./lists.ts";

/**
 * The sum of the highest `kept` of `count` fair dice. Faces are dealt from high to low, and the
 * state is how many dice have a face so far. Once `kept` have one the sum is settled, so the
 * other dice are counted in closed form. Each state's weights by sum are packed in one BigInt.
 */
export function keepHighest(count: number, sides: number, kept: number): Distribution {
  const length = kept * (sides - 1) + 1;
  const digits = Math.ceil((count * Math.log2(sides)) / 4) + 1;
  afford(length, (sides * kept * kept) / 2, length * digits * 4);
  afford(length, sides * kept * Math.max(kept, digits / 16), digits * 4);
  // Sums are counted down from the best, so that dealing the top face shifts nothing.
  const shift = (dice: number, face: number): bigint => BigInt(dice * (sides - face) * digits * 4);

  let settled = kept === 0 ? BigInt(sides) ** BigInt(count) : 0n;
  let states: bigint[] = Array.from({ length: kept }, (_, dealt) => (dealt === 0 ? 1n : 0n));
  for (let face = sides; face >= 1; face--) {
    const next = states.map(() => 0n);
    for (const [dealt, packed] of states.entries()) {
      if (!packed) continue;
      const left = count - dealt;
      let settling = BigInt(face) ** BigInt(left);
      let ways = 1n;
      for (let showing = 0; dealt + showing < kept; showing++) {
        next[dealt + showing] =
          at(next, dealt + showing) + ((packed * ways) << shift(showing, face));
        settling -= ways * BigInt(face - 1) ** BigInt(left - showing);
        ways = (ways * BigInt(left - showing)) / BigInt(showing + 1);
      }
      settled += (packed * settling) << shift(kept - dealt, face);
    }
    states = next;
  }

  const hex = settled.toString(16).padStart(length * digits, "0");
  return {
    lowest: kept,
    weights: Array.from({ length }, (_, i) =>
      BigInt(`0x${hex.slice(i * digits, (i + 1) * digits)}`),
    ),
    denominator: BigInt(sides) ** BigInt(count),
    exactBelow: Infinity,
  };
}

/** A fair die is symmetric, so its lowest dice mirror its highest. */
export function keepLowest(count: number, sides: number, kept: number): Distribution {
  const highest = keepHighest(count, sides, kept);
  return { ...highest, weights: highest.weights.toReversed() };
}
