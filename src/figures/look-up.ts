import { Fraction } from "../dice/fraction.ts";
import { at } from "../dice/lists.ts";
import { Mistake } from "../dice/mistake.ts";
import { valueIn } from "../game/between.ts";
import type { Input, Rule, Setting, Value } from "../game/game.ts";
import { chanceAt } from "../game/odds.ts";
import { sameValue } from "../game/values.ts";
import type { Measure } from "./figure.ts";
import type { Publication } from "./publication.ts";

/** All that a page needs to answer for a game. The first rule is the game's own. */
export interface LookUp {
  rules: Rule[];
  typical: [string, Value][];
  measure: Measure;
}

/** The answer that leads is the chance in the game's first look-up table. */
export function lookUpOf({ game, figures }: Publication): LookUp {
  const measure = figures.find((figure) => figure.measure)?.measure ?? firstOutcomeOf(game.rule);
  return { rules: [game.rule, ...game.variants], typical: [...game.typical], measure };
}

function firstOutcomeOf({ outcomes }: Rule): Measure {
  const { name } = at(outcomes, 0);
  return { label: name, outcomes: [name] };
}

/** A variant may have outcomes of its own. */
export function measureUnder(rule: Rule, measure: Measure): Measure {
  const shared = measure.outcomes.every((outcome) =>
    rule.outcomes.some(({ name }) => name === outcome),
  );
  return shared ? measure : firstOutcomeOf(rule);
}

/** The even spacing of an input's values, if they have one. */
export function spacingOf({ values }: Input): Fraction | undefined {
  const numbers = values.filter((value) => value instanceof Fraction);
  const [gap, ...others] = numbers
    .slice(1)
    .map((value, index) => value.minus(at(numbers, index)).abs());
  return gap && others.every((other) => other.equals(gap)) ? gap : undefined;
}

/** The next value up or down. Evenly spaced values go on past those in the table. */
export function stepped(input: Input, value: Value, direction: 1 | -1, whole = false): Value {
  const spacing = whole ? input.between?.every : spacingOf(input);
  if (!(value instanceof Fraction)) {
    return (
      input.values[input.values.findIndex((each) => sameValue(each, value)) + direction] ?? value
    );
  }
  if (spacing) return direction > 0 ? value.plus(spacing) : value.minus(spacing);
  const beyond = input.values.filter(
    (each): each is Fraction => each instanceof Fraction && each.compare(value) === direction,
  );
  return beyond.sort((a, b) => a.compare(b) * direction)[0] ?? value;
}

/** The listed value of one input that comes nearest to a chance, with the others as they are. */
export function nearestTo(
  wanted: Fraction,
  rule: Rule,
  setting: Setting,
  input: Input,
  { outcomes }: Measure,
): { value: Value; chance: Fraction } {
  const tried = input.values.flatMap((value) => {
    try {
      const chance = chanceAt(rule, new Map(setting).set(input.name, value), outcomes);
      return { value, chance, miss: chance.minus(wanted).abs() };
    } catch (error) {
      // With the other inputs off the table, not every value need have a roll.
      if (error instanceof Mistake) return [];
      throw error;
    }
  });
  const [best] = tried.sort((a, b) => a.miss.compare(b.miss));
  return best ?? { value: valueIn(setting, input), chance: chanceAt(rule, setting, outcomes) };
}
