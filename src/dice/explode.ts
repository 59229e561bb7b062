import type { Distribution } from "./distribution.ts";
import { afford } from "./limits.ts";

/** A die whose top face is rolled again and added, followed until the total is past `reach`. */
export function explodingDie(sides: number, reach: number): Distribution {
  const throws = Math.max(1, Math.ceil(reach / sides));
  const exactBelow = throws * sides + 1;
  afford(exactBelow, exactBelow, throws * Math.log2(sides));
  const weights: bigint[] = [];
  for (let unthrown = throws - 1; unthrown >= 0; unthrown--) {
    const weight = BigInt(sides) ** BigInt(unthrown);
    for (let face = 1; face < sides; face++) weights.push(weight);
    weights.push(0n);
  }
  // The one chain that is still going sits on the least total it could end at.
  weights.push(1n);
  return { lowest: 1, weights, denominator: BigInt(sides) ** BigInt(throws), exactBelow };
}
