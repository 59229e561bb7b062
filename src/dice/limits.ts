import { Mistake } from "./mistake.ts";

export const LIMITS = {
  characters: 500,
  nesting: 30,
  number: 1_000_000_000,
  dice: 10_000,
  totals: 100_000,
  /** Operations on 64-bit words in one step of a roll: about a second's worth. */
  work: 400_000_000,
} as const;

export function within(amount: number, limit: number, what: string): void {
  if (amount > limit) {
    throw new Mistake(`${what}: the limit is ${limit.toLocaleString("en")}`);
  }
}

/** Refuses a calculation before it starts. `bits` is the size of the weights it will handle. */
export function afford(totals: number, operations: number, bits: number): void {
  within(totals, LIMITS.totals, "This roll has too many possible totals");
  // A BigInt operation costs about 8 words' worth of overhead however small it is.
  if (operations * (8 + bits / 64) > LIMITS.work || totals * bits > LIMITS.work) {
    throw new Mistake("This roll is too much work to count exactly", {
      hint: "Use fewer dice, or dice with fewer sides.",
    });
  }
}
