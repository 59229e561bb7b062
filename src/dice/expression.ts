import { LIMITS, within } from "./limits.ts";
import { Mistake } from "./mistake.ts";

export type Operator = "+" | "-" | "*" | "/";

export interface Dice<Amount> {
  kind: "dice";
  count: Amount;
  sides: Amount;
  explodes: boolean;
  keep?: { end: "highest" | "lowest"; count: Amount } | undefined;
}

interface Arithmetic<Operand> {
  kind: "arithmetic";
  operator: Operator;
  left: Operand;
  right: Operand;
}

interface Constant {
  kind: "number";
  value: number;
}

/** Notation as written, which may still name inputs. */
export type Expression =
  Constant | { kind: "input"; name: string } | Arithmetic<Expression> | Dice<Expression>;

/** Dice that could be picked up and thrown: every input has been filled in. */
export type Roll = Constant | Arithmetic<Roll> | Dice<number>;

export type Amounts = ReadonlyMap<string, number>;

export function calculate(operator: Operator, left: number, right: number): number {
  if (operator === "/" && right === 0) throw new Mistake("This can divide by zero");
  const result = OPERATIONS[operator](left, right);
  within(Math.abs(result), LIMITS.number, "A number is too large");
  return result + 0; // Adding zero turns −0 into 0.
}

const OPERATIONS: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => Math.floor(left / right),
};

export function bind(expression: Expression, amounts: Amounts): Roll {
  switch (expression.kind) {
    case "number":
      return expression;
    case "input": {
      const value = amounts.get(expression.name);
      if (value === undefined) throw new Mistake(`${expression.name} needs a number here`);
      return { kind: "number", value };
    }
    case "arithmetic": {
      const [left, right] = [bind(expression.left, amounts), bind(expression.right, amounts)];
      return left.kind === "number" && right.kind === "number"
        ? { kind: "number", value: calculate(expression.operator, left.value, right.value) }
        : { ...expression, left, right };
    }
    case "dice":
      return bindDice(expression, amounts);
  }
}

/** The value of an expression that has no dice in it. */
export function amountOf(expression: Expression, amounts: Amounts): number {
  const roll = bind(expression, amounts);
  if (roll.kind !== "number") throw new Mistake("A number is needed here, not a roll of dice");
  return roll.value;
}

function bindDice(dice: Dice<Expression>, amounts: Amounts): Dice<number> {
  const count = amountOf(dice.count, amounts);
  const sides = amountOf(dice.sides, amounts);
  const keep = dice.keep && { end: dice.keep.end, count: amountOf(dice.keep.count, amounts) };
  if (count < 0) throw new Mistake(`${count} dice cannot be rolled`);
  if (sides < 1) throw new Mistake(`A die cannot have ${sides} sides`);
  if (keep && keep.count < 0) throw new Mistake(`${keep.count} dice cannot be kept`);
  if (dice.explodes && sides === 1) throw new Mistake("A d1 would explode for ever");
  within(count, LIMITS.dice, "This roll has too many dice");
  within(sides, LIMITS.totals, "This die has too many sides");
  // Keeping every die is the plain sum, and should read as one.
  return { ...dice, count, sides, keep: keep && keep.count < count ? keep : undefined };
}

export function inputsOf(expression: Expression): string[] {
  switch (expression.kind) {
    case "number":
      return [];
    case "input":
      return [expression.name];
    case "arithmetic":
      return [expression.left, expression.right].flatMap(inputsOf);
    case "dice":
      return [expression.count, expression.sides, expression.keep?.count ?? []]
        .flat()
        .flatMap(inputsOf);
  }
}

export function diceOf(roll: Roll): Dice<number>[] {
  if (roll.kind === "arithmetic") return [roll.left, roll.right].flatMap(diceOf);
  return roll.kind === "dice" ? [roll] : [];
}
