import { Budget } from "./budget.ts";
import { parseCondition } from "./condition.ts";
import { type Demand, evaluate, satisfies, TOLERABLE } from "./evaluate.ts";
import { bind, spanOf } from "./expression.ts";
import { readInFull } from "./full-reading.ts";
import { type Moments, momentsOf } from "./moments.ts";
import { parseRoll } from "./parse.ts";
import { quoting } from "./pointing.ts";
import type { Roll, Span } from "./syntax.ts";
import { type Bounds, cutsOf, Tally } from "./tally.ts";

export function typedSpan(condition: string): Span {
  return quoting("condition", condition, () => spanOf(parseCondition(condition), new Map()));
}

/** A roll that someone typed, with no inputs. It is counted once, and again only to go deeper. */
export class TypedRoll {
  readonly text: string;
  readonly roll: Roll;
  private known: Tally | undefined;
  private thorough = false;

  constructor(text: string) {
    this.text = text;
    this.roll = quoting("roll", text, () => bind(parseRoll(text), new Map()));
  }

  get reading(): string {
    return readInFull(this.roll);
  }

  tally(demand: Demand): Tally {
    // A thorough count went as deep as it could, so a second one would do no better.
    const rarity = this.thorough ? TOLERABLE : undefined;
    if (!this.known || !satisfies(this.known.distribution, demand, rarity)) {
      this.known = new Tally(
        quoting("roll", this.text, () => evaluate(this.roll, demand, new Budget())),
      );
      this.thorough = demand.thorough ?? false;
    }
    return this.known;
  }

  chance(span: Span): Bounds {
    return this.tally({ cuts: cutsOf([span]) }).chance(span);
  }

  chances(spans: readonly Span[]): Bounds[] {
    const tally = this.tally({ cuts: cutsOf(spans) });
    return spans.map((span) => tally.chance(span));
  }

  moments(): Moments {
    const { distribution } = this.tally({ thorough: true });
    return quoting("roll", this.text, () => momentsOf(this.roll, distribution, new Budget()));
  }
}
