import { Budget, bitsOf, PER_TOTAL, stepsToAdd } from "../dice/budget.ts";
import { evaluate, satisfies } from "../dice/evaluate.ts";
import type { Fraction } from "../dice/fraction.ts";
import { LIMITS } from "../dice/limits.ts";
import { Mistake } from "../dice/mistake.ts";
import type { Roll } from "../dice/syntax.ts";
import { Tally } from "../dice/tally.ts";

/** For all the rolls of one rule together: ten of the largest that are allowed. */
const RULE_STEPS = 10 * LIMITS.steps;

/** Counts the rolls of one rule, remembers them, and holds all their work to one limit. */
export class Ledger {
  private readonly tallies = new Map<string, Tally>();
  private heldBits = 0;
  private steps = 0;

  /** Pays for weighing the totals between each of `cuts` as well. */
  tally(roll: Roll, cuts: readonly number[]): Tally {
    const key = JSON.stringify(roll);
    const known = this.tallies.get(key);
    const tally =
      known && satisfies(known.distribution, { cuts }) ? known : this.count(key, roll, cuts);
    // Each stretch between two cuts also looks for its outcome.
    this.pay((cuts.length + 1) * (stepsToReduce(tally) + cuts.length * 5));
    return tally;
  }

  payToList(tally: Tally): void {
    this.pay(tally.distribution.totals.length * stepsToReduce(tally));
  }

  /** Reducing a sum takes Euclid's method, about one division for every two bits. */
  payToAdd(a: Fraction, b: Fraction): void {
    const bits = Math.min(bitsOf(a.denominator), bitsOf(b.denominator));
    this.pay(bits * stepsToAdd(4 * bits));
  }

  private count(key: string, roll: Roll, cuts: readonly number[]): Tally {
    const tally = new Tally(evaluate(roll, { cuts }, new Budget((steps) => this.pay(steps))));
    const { totals, denominator } = tally.distribution;
    const bits = bitsOf(denominator);
    this.pay(totals.length * (PER_TOTAL + stepsToAdd(bits)));
    // Each weight also has a running sum, a total and some overhead.
    const size = totals.length * (2 * bits + 600);
    if (this.heldBits + size > 2 * LIMITS.bits) {
      this.tallies.clear();
      this.heldBits = 0;
    }
    this.heldBits += size;
    this.tallies.set(key, tally);
    return tally;
  }

  private pay(steps: number): void {
    this.steps += steps;
    if (this.steps <= RULE_STEPS) return;
    throw new Mistake("These rolls together are too much work to count exactly", {
      hint: "Give the inputs fewer values, or use fewer dice.",
    });
  }
}

function stepsToReduce({ distribution }: Tally): number {
  return 30 * stepsToAdd(4 * bitsOf(distribution.denominator));
}
