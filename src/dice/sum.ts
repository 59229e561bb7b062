import type { Distribution } from "./distribution.ts";
import { afford } from "./limits.ts";

/**
 * The sum of fair dice. The weights are the coefficients of P = (1 + x + … + x^(sides−1))^count,
 * and differentiating P gives each from three earlier ones (after J. C. P. Miller).
 */
export function sumOfFairDice(count: number, sides: number): Distribution {
  const top = count * (sides - 1);
  afford(top + 1, top * 4, count * Math.log2(sides));
  const weights = [1n];
  const term = (index: number, factor: number): bigint => (weights[index] ?? 0n) * BigInt(factor);
  for (let k = 1; k <= top; k++) {
    weights[k] =
      k > top / 2
        ? term(top - k, 1)
        : (term(k - 1, count + k - 1) +
            term(k - sides, k - sides - count * sides) +
            term(k - sides - 1, top + sides + 1 - k)) /
          BigInt(k);
  }
  const denominator = BigInt(sides) ** BigInt(count);
  return { lowest: count, weights, denominator, exactBelow: Infinity };
}
