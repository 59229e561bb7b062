import type { Mistake } from "../dice/mistake.ts";
import { inputsBehind } from "./dependence.ts";
import type { Fields } from "./field.ts";
import type { Rule } from "./game.ts";
import { folded } from "./names.ts";
import { oddsAt } from "./odds.ts";
import { everySetting } from "./read-rule.ts";

/** What is allowed in a rule, but is far more often a slip than meant. */
export function doubtsAbout(rule: Rule, variants: readonly Rule[], fields: Fields): Mistake[] {
  const settings = everySetting(rule);
  const happens = (name: string): boolean =>
    settings.some((setting) => oddsAt(rule, setting).get(name)?.sign);
  const impossible = rule.outcomes.filter(
    ({ name, condition }) => (condition.least || condition.most) && !happens(name),
  );
  const used = [rule, ...variants].flatMap((each) => [
    ...inputsBehind(
      each,
      each.outcomes.map(({ name }) => name),
    ),
  ]);
  const unused =
    fields
      .get("inputs")
      ?.entries()
      .filter(({ name }) => !used.includes(folded(name))) ?? [];
  return [
    ...unused.map(({ key, name }) =>
      key.mistake(`Warning: neither the roll nor any outcome uses ${name}`),
    ),
    ...impossible.map(({ name, field }) =>
      field.mistake(
        `Warning: ${name} never happens at the values listed`,
        'The first outcome that matches wins. A range with an input in it is written "1 to skill".',
      ),
    ),
  ];
}
