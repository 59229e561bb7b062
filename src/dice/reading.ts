import type { Span } from "./condition.ts";
import type { Dice, Operator, Roll } from "./expression.ts";

const SIGNS: Record<Operator, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

const numeral = (value: number): string => String(value).replace("-", "−");

/** A roll in plain words: "the lowest 3 of 4d6", "2d6 + 1". */
export function readRoll(roll: Roll): string {
  if (roll.kind === "number") return numeral(roll.value);
  if (roll.kind === "dice") return readDice(roll);
  const { operator, left, right } = roll;
  if (operator === "+" && right.kind === "number" && right.value <= 0) {
    if (right.value === 0) return readRoll(left);
    return readRoll({ ...roll, operator: "-", right: { kind: "number", value: -right.value } });
  }
  const continuesSum = left.kind === "arithmetic" && "+-".includes(operator);
  const reading = `${continuesSum ? readRoll(left) : operand(left)} ${SIGNS[operator]} ${operand(right)}`;
  return operator === "/" ? `${reading} (rounded down)` : reading;
}

function operand(roll: Roll): string {
  const simple = roll.kind === "number" || (roll.kind === "dice" && !roll.keep && !roll.explodes);
  return simple ? readRoll(roll) : `(${readRoll(roll)})`;
}

function readDice({ count, sides, explodes, keep }: Dice<number>): string {
  const dice = `${count === 1 ? "" : count}d${sides}`;
  if (keep) return `the ${keep.end} ${keep.count === 1 ? "" : `${keep.count} `}of ${dice}`;
  return explodes ? `${dice} with each ${sides} rolled again and added` : dice;
}

/** Totals in plain words: "5 or less", "7–9". */
export function readSpan({ least, most }: Span): string {
  if (least === -Infinity) return most === Infinity ? "any total" : `${numeral(most)} or less`;
  if (most === Infinity) return `${numeral(least)} or more`;
  if (least === most) return numeral(least);
  return least < 0 ? `${numeral(least)} to ${numeral(most)}` : `${least}–${most}`;
}
