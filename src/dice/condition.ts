import { type Amounts, amountOf, type Expression } from "./expression.ts";
import { Parser } from "./parse.ts";
import { plainText } from "./plain-text.ts";
import { Scanner } from "./scanner.ts";

/** The totals from `least` to `most`, both included. A missing end is open. */
export interface Condition {
  least?: Expression;
  most?: Expression;
}

/** A condition with its inputs filled in. An open end is infinite. */
export interface Span {
  least: number;
  most: number;
}

export function parseCondition(text: string, inputs: readonly string[] = []): Condition {
  const range = /^ *([+-]?\d+) *- *([+-]?\d+) *$/.exec(plainText(text));
  const scanner = new Scanner(range ? `${range[1]} to ${range[2]}` : text);
  const condition = conditionFrom(scanner, new Parser(scanner, inputs));
  scanner.finish('"or more", "or less" or "to"');
  return condition;
}

function conditionFrom(scanner: Scanner, parser: Parser): Condition {
  if (scanner.take(/otherwise\b/iy)) return {};
  if (scanner.take(/>=|≥/y)) return { least: parser.sum() };
  if (scanner.take(/<=|≤/y)) return { most: parser.sum() };
  if (scanner.take(/>/y)) return { least: nextTo(parser.sum(), "+") };
  if (scanner.take(/</y)) return { most: nextTo(parser.sum(), "-") };
  const bound = parser.sum();
  if (scanner.take(/or +more\b|\+/iy)) return { least: bound };
  if (scanner.take(/or +less\b|-/iy)) return { most: bound };
  return { least: bound, most: scanner.take(/to(?!\p{L})/iuy) ? parser.sum() : bound };
}

function nextTo(left: Expression, operator: "+" | "-"): Expression {
  return { kind: "arithmetic", operator, left, right: { kind: "number", value: 1 } };
}

export function spanOf({ least, most }: Condition, amounts: Amounts): Span {
  return {
    least: least ? amountOf(least, amounts) : -Infinity,
    most: most ? amountOf(most, amounts) : Infinity,
  };
}

export function holds(span: Span, total: number): boolean {
  return span.least <= total && total <= span.most;
}
