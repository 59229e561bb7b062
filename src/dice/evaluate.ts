import { certain, combine, type Distribution } from "./distribution.ts";
import { explodingDie } from "./explode.ts";
import type { Dice, Roll } from "./expression.ts";
import { keepHighest, keepLowest } from "./keep.ts";
import { afford } from "./limits.ts";
import { sumOfFairDice } from "./sum.ts";

/** The roll's distribution, with every total up to `horizon` exact even if its dice explode. */
export function evaluate(roll: Roll, horizon: number): Distribution {
  let reach = 1;
  for (;;) {
    const distribution = follow(roll, reach);
    if (distribution.exactBelow > horizon) return distribution;
    reach += horizon + 1 - distribution.exactBelow;
  }
}

function follow(roll: Roll, reach: number): Distribution {
  if (roll.kind === "number") return certain(roll.value);
  if (roll.kind === "dice") return pool(roll, reach);
  return combine(roll.operator, follow(roll.left, reach), follow(roll.right, reach));
}

function pool({ count, sides, explodes, keep }: Dice<number>, reach: number): Distribution {
  if (keep) return (keep.end === "highest" ? keepHighest : keepLowest)(count, sides, keep.count);
  if (!explodes) return sumOfFairDice(count, sides);
  const die = explodingDie(sides, reach);
  const totals = count * die.weights.length;
  afford(totals, totals * totals, count * (1 + reach / sides) * Math.log2(sides));
  let sum = certain(0);
  for (let added = 0; added < count; added++) sum = combine("+", sum, die);
  return sum;
}
