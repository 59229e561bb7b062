import type { Dice, Expression, Operator } from "./expression.ts";
import { LIMITS, within } from "./limits.ts";
import { Mistake } from "./mistake.ts";
import { Scanner } from "./scanner.ts";
import { suggest } from "./suggest.ts";

const DIE = /d(?= *[\d(])/iy;
const NAME = /\p{L}[\p{L}\d_]*/uy;
// A sign with nothing after it belongs to a condition: "8+", "5-".
const PLUS_OR_MINUS = /[+-](?! *$)/y;

const constant = (value: number): Expression => ({ kind: "number", value });

/** Whether notation can refer to an input by this name. */
export function isInputName(name: string): boolean {
  return /^\p{L}[\p{L}\d_]*$/u.test(name) && !/^d(\d|$)/i.test(name);
}

export function parseRoll(text: string, inputs: readonly string[] = []): Expression {
  const scanner = new Scanner(text);
  const roll = new Parser(scanner, inputs).sum();
  scanner.finish('+, -, *, /, "keep" or "explode"');
  return roll;
}

/** Recursive descent, one method for each level of precedence. */
export class Parser {
  private readonly scanner: Scanner;
  private readonly inputs: readonly string[];
  private depth = 0;

  constructor(scanner: Scanner, inputs: readonly string[]) {
    this.scanner = scanner;
    this.inputs = inputs;
  }

  sum(): Expression {
    return this.chain(PLUS_OR_MINUS, () => this.chain(/[*/]/y, () => this.signed()));
  }

  private chain(operators: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (let sign = this.scanner.take(operators); sign; sign = this.scanner.take(operators)) {
      left = { kind: "arithmetic", operator: sign as Operator, left, right: operand() };
    }
    return left;
  }

  private signed(): Expression {
    return this.scanner.take(/[+-]/y) === "-"
      ? { kind: "arithmetic", operator: "-", left: constant(0), right: this.term() }
      : this.term();
  }

  private term(): Expression {
    if (this.scanner.take(DIE)) return this.dice(constant(1));
    const amount = this.amount();
    return this.scanner.take(DIE) ? this.dice(amount) : amount;
  }

  private dice(count: Expression): Dice<Expression> {
    const offset = this.scanner.offset;
    if (this.scanner.take(/66(?!\d)/y)) {
      throw new Mistake("d66 can mean 66 sides, or two d6 read as tens and units", {
        offset,
        hint: "Write d(66) or 10*d6 + d6.",
      });
    }
    const sides = this.amount();
    if (this.scanner.take(/!|explode\b/iy)) return { kind: "dice", count, sides, explodes: true };
    return { kind: "dice", count, sides, explodes: false, keep: this.keep() };
  }

  private keep(): Dice<Expression>["keep"] {
    const word = this.scanner.take(/keep *(highest|lowest)|k[hl]/iy);
    if (!word) return undefined;
    const counted = this.scanner.take(/(?=[\d(\p{L}])/uy) !== undefined;
    return {
      end: /^kl|lowest/.test(word) ? "lowest" : "highest",
      count: counted ? this.amount() : constant(1),
    };
  }

  private amount(): Expression {
    const offset = this.scanner.offset;
    const digits = this.scanner.take(/\d+/y);
    if (digits) {
      within(Number(digits), LIMITS.number, "A number is too large");
      return constant(Number(digits));
    }
    if (this.scanner.take(/\(/y)) return this.bracketed();
    const name = this.scanner.take(NAME);
    if (!name) throw this.scanner.unexpected("a number, dice or the name of an input");
    if (this.inputs.includes(name)) return { kind: "input", name };
    throw new Mistake(`There is no numeric input called "${name}"`, {
      offset,
      hint: suggest(name, this.inputs),
    });
  }

  private bracketed(): Expression {
    this.depth += 1;
    within(this.depth, LIMITS.nesting, "Brackets are nested too deeply");
    const inner = this.sum();
    if (!this.scanner.take(/\)/y)) throw this.scanner.unexpected("a closing bracket");
    this.depth -= 1;
    return inner;
  }
}
