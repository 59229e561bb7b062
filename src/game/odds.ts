import { holds } from "../dice/condition.ts";
import { type Distribution, totalsOf } from "../dice/distribution.ts";
import { evaluate } from "../dice/evaluate.ts";
import type { Roll } from "../dice/expression.ts";
import { Fraction } from "../dice/fraction.ts";
import { at } from "../dice/lists.ts";
import { mixOf } from "./between.ts";
import { checkAt } from "./check.ts";
import type { Rule, Setting } from "./game.ts";
import { spellSetting } from "./values.ts";

/** The chance of each outcome by name, in the rule's order. */
export type Odds = ReadonlyMap<string, Fraction>;

export interface Result {
  total: number;
  /** Whether this stands for all totals from here up, at the end of a chain of explosions. */
  orMore: boolean;
  outcome: string;
  chance: Fraction;
}

interface Memory {
  distributions: Map<string, Distribution>;
  odds: Map<string, Odds>;
}

// A table asks for the same few rolls hundreds of times. The memory goes when the rule does.
const memories = new WeakMap<Rule, Memory>();

function memoryOf(rule: Rule): Memory {
  const memory = memories.get(rule) ?? { distributions: new Map(), odds: new Map() };
  memories.set(rule, memory);
  return memory;
}

function distributionOf(rule: Rule, roll: Roll, horizon: number): Distribution {
  const { distributions } = memoryOf(rule);
  const key = JSON.stringify(roll);
  const known = distributions.get(key);
  if (known && known.exactBelow > horizon) return known;
  const distribution = rule.roll.field.blame(() => evaluate(roll, horizon));
  distributions.set(key, distribution);
  return distribution;
}

/** Gives every total of one check to its outcome. */
function settle(rule: Rule, setting: Setting, horizon: number) {
  const { roll, spans } = checkAt(rule, setting);
  const bounds = spans.flatMap(({ least, most }) => [least, most]).filter(Number.isFinite);
  const distribution = distributionOf(rule, roll, Math.max(horizon, ...bounds));
  const totals = totalsOf(distribution).map(([total, weight]) => {
    const index = spans.findIndex((span) => holds(span, total));
    if (index >= 0) return { total, weight, outcome: at(rule.outcomes, index).name };
    const where = setting.size ? ` (at ${spellSetting(setting)})` : "";
    throw at(rule.outcomes, 0).field.key.mistake(
      `No outcome covers a total of ${total}${where}`,
      'Widen an outcome, or end the list with one that is "otherwise".',
    );
  });
  return { totals, distribution };
}

function oddsOfCheck(rule: Rule, setting: Setting): Odds {
  const key = spellSetting(setting);
  const known = memoryOf(rule).odds.get(key);
  if (known) return known;
  const { totals, distribution } = settle(rule, setting, -Infinity);
  const weights = new Map(rule.outcomes.map(({ name }) => [name, 0n]));
  for (const { outcome, weight } of totals)
    weights.set(outcome, (weights.get(outcome) ?? 0n) + weight);
  const odds = new Map(
    [...weights].map(([name, weight]) => [name, Fraction.of(weight, distribution.denominator)]),
  );
  memoryOf(rule).odds.set(key, odds);
  return odds;
}

export function oddsAt(rule: Rule, setting: Setting): Odds {
  const odds = new Map<string, Fraction>();
  for (const part of mixOf(rule, setting)) {
    for (const [name, chance] of oddsOfCheck(rule, part.setting)) {
      odds.set(name, (odds.get(name) ?? Fraction.zero).plus(chance.times(part.share)));
    }
  }
  return odds;
}

/** The chance of any of these outcomes. */
export function chanceAt(rule: Rule, setting: Setting, outcomes: readonly string[]): Fraction {
  const odds = [...oddsAt(rule, setting)];
  return Fraction.sum(odds.filter(([name]) => outcomes.includes(name)).map(([, chance]) => chance));
}

/** Every way the roll can end, exact up to `horizon`. A mix lists a total once for each part. */
export function resultsAt(rule: Rule, setting: Setting, horizon: number): Result[] {
  return mixOf(rule, setting).flatMap((part) => {
    const { totals, distribution } = settle(rule, part.setting, horizon);
    return totals.map(({ total, weight, outcome }) => ({
      total,
      orMore: total >= distribution.exactBelow,
      outcome,
      chance: Fraction.of(weight, distribution.denominator).times(part.share),
    }));
  });
}
