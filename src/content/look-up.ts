import { Fraction } from "../base/fraction.ts";
import { at } from "../base/lists.ts";
import { unlessRefused } from "../base/mistake.ts";
import type { Words } from "../locale/words.ts";
import { valueIn } from "../rules/between.ts";
import type { Check } from "../rules/check.ts";
import type { Rule } from "../rules/rule.ts";
import type { Input, Setting, Value } from "../rules/values.ts";
import { sameValue, spell } from "../rules/values.ts";
import type { Figure } from "./figure.ts";
import { chanceOf, type Measure, measureUnder, successOf } from "./measure.ts";
import type { Publication } from "./publication.ts";
import type { WordedCheck } from "./worded-game.ts";

/** All that a page needs to answer for a game. */
export interface LookUp {
  checks: CheckLookUp[];
  words: Words;
}

/** The first rule is the check's own, and the rest are its variants. */
export interface CheckLookUp {
  id: string;
  rules: Rule[];
  typical: [name: string, value: string][];
  measure: Measure;
}

export function lookUpOf({ game: { checks, words }, figures }: Publication): LookUp {
  return { checks: checks.map((check) => lookUpFor(check, figures)), words: forLookUp(words) };
}

/** The families of messages that only figures, panels and templates use. */
const UNUSED =
  /^(alt\.(?!keys)|(art|cell|document|ink|note|page|panel|paper|series|sheet|side|summary|table|throw|title)\.)/;

/** A page brings its own words, so that the script holds no language. */
function forLookUp(words: Words): Words {
  const needed = Object.entries(words.messages).filter(([name]) => !UNUSED.test(name));
  // A test checks that the look-up says none of the others.
  return { ...words, messages: Object.fromEntries(needed) as Words["messages"] };
}

/** The answer that leads is success, or else the first chance in the check's look-up tables. */
function lookUpFor(
  { id, rule, variants, typical, words }: WordedCheck,
  figures: readonly Figure[],
): CheckLookUp {
  const measure =
    successOf(rule, words) ??
    figures
      .flatMap((figure) =>
        figure.kind === "look-up" && figure.check === id ? figure.measures : [],
      )
      .find(({ unit }) => unit === "chance") ??
    firstOutcomeOf(rule);
  return {
    id,
    rules: [rule, ...variants].map(withoutPlaces),
    typical: [...typical].map(([name, value]) => [name, spell(value)]),
    measure,
  };
}

/** A player has no use for the lines of the file, and the page is lighter without them. */
function withoutPlaces(rule: Rule): Rule {
  return JSON.parse(JSON.stringify(rule, (key, value) => (key === "place" ? undefined : value)));
}

const firstOutcomeOf = ({ outcomes }: Rule): Measure => chanceOf(at(outcomes, 0).name);

/** The answer that leads under a variant, which may have outcomes of its own. */
export function leadUnder({ rule }: Check, measure: Measure, words: Words): Measure {
  return successOf(rule, words) ?? measureUnder(rule, measure, words) ?? firstOutcomeOf(rule);
}

/** The even spacing of an input's values, if they have one. */
export function spacingOf({ values }: Input): Fraction | undefined {
  const numbers = values.filter((value) => value instanceof Fraction);
  const [gap, ...others] = numbers
    .slice(1)
    .map((value, index) => value.minus(at(numbers, index)).abs());
  return gap && others.every((other) => other.equals(gap)) ? gap : undefined;
}

function settles(check: Check, setting: Setting): boolean {
  return !!unlessRefused(() => check.answers(setting));
}

/** The next value up or down. Evenly spaced values go on past the table, as far as the rule does. */
export function stepped(
  check: Check,
  setting: Setting,
  input: Input,
  direction: 1 | -1,
  whole = false,
): Value {
  const value = valueIn(setting, input);
  if (!(value instanceof Fraction)) return value;
  const spacing = whole ? input.between?.every : spacingOf(input);
  const next = spacing && value.plus(spacing.times(Fraction.of(direction)));
  if (next && settles(check, new Map(setting).set(input.name, next))) return next;
  const beyond = input.values.filter(
    (each): each is Fraction => each instanceof Fraction && each.compare(value) === direction,
  );
  return beyond.sort((a, b) => a.compare(b) * direction)[0] ?? value;
}

/** The same setting under another rule, or the nearest in its table if it has no roll for it. */
export function carriedOver(check: Check, setting: Setting): Setting {
  const nearest = (input: Input): Value => {
    const value = setting.get(input.name);
    const miss = (each: Value): number =>
      each instanceof Fraction && value instanceof Fraction
        ? each.minus(value).abs().toNumber()
        : Number(!sameValue(each, value));
    return at(
      input.values.toSorted((a, b) => miss(a) - miss(b)),
      0,
    );
  };
  const fitting = check.needed.every(
    (input) => typeof setting.get(input.name) === typeof input.values[0],
  );
  return fitting && settles(check, setting)
    ? setting
    : new Map(check.inputs.map((input) => [input.name, nearest(input)]));
}

/** The listed value of one input that comes nearest to a chance, with the others as they are. */
export function nearestTo(
  wanted: Fraction,
  check: Check,
  setting: Setting,
  input: Input,
  { names }: Measure,
): { value: Value; chance: Fraction } {
  // With the other inputs off the table, not every value need have a roll.
  const tried = input.values.flatMap((value) => {
    const chance = unlessRefused(() => check.value(new Map(setting).set(input.name, value), names));
    return chance ? { value, chance } : [];
  });
  const miss = ({ chance }: { chance: Fraction }): Fraction => chance.minus(wanted).abs();
  const [best] = tried.sort((a, b) => miss(a).compare(miss(b)));
  return best ?? { value: valueIn(setting, input), chance: check.value(setting, names) };
}
