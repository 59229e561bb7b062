import { type Condition, spanOf } from "../dice/condition.ts";
import { Fraction } from "../dice/fraction.ts";
import { at } from "../dice/lists.ts";
import { plainText } from "../dice/plain-text.ts";
import { readSpan } from "../dice/reading.ts";
import { neighboursOf } from "../game/between.ts";
import { named } from "../game/field.ts";
import type { Input, Outcome, RollRule, Rule, Wording } from "../game/game.ts";
import { valueFormat } from "./format.ts";

/** The rule in plain words, for a game whose file has none of its own. */
export function wordingOf(rule: Rule): Wording {
  return {
    text: [],
    steps: [
      ...rule.inputs.flatMap(sideDieStep),
      rollsOf(rule.roll, rule)
        .map(({ when, roll }) => (when ? `${when}: roll **${roll}**.` : `Roll **${roll}**.`))
        .join(" "),
      rule.outcomes
        .map((outcome) => `**${outcome.name}**: ${conditionOf(outcome, rule)}.`)
        .join(" "),
    ],
    example: [],
  };
}

/** Notation as the file has it, with each input under its label. */
function labelled(text: string, { inputs }: Rule): string {
  return plainText(text)
    .replace(
      /\p{L}[\p{L}\d_]*/gu,
      (word) => inputs.find(({ name }) => name === word.toLowerCase())?.label ?? word,
    )
    .replace(
      /(?<=[\d)}!])k([hl])(\d*)/gi,
      (_, end, count) => ` keep ${/h/i.test(end) ? "highest" : "lowest"} ${count || 1}`,
    )
    .replaceAll("-", "−")
    .replaceAll("*", "×");
}

const isFixed = ({ least, most }: Condition): boolean =>
  !JSON.stringify([least, most]).includes('"input"');

function conditionOf(
  { condition, field }: Pick<Outcome, "condition" | "field">,
  rule: Rule,
): string {
  if (!condition.least && !condition.most) return "anything else";
  return isFixed(condition) ? readSpan(spanOf(condition, new Map())) : labelled(field.text(), rule);
}

function rollsOf(roll: RollRule, rule: Rule): { when: string; roll: string }[] {
  if ("expression" in roll) return [{ when: "", roll: labelled(roll.field.text(), rule) }];
  const { label } = named(rule.inputs, roll.by, "input");
  return roll.cases.flatMap(({ when, roll: inner, key }) => {
    const otherwise = typeof when !== "string" && !when.least && !when.most;
    const own =
      typeof when === "string"
        ? when
        : otherwise
          ? "Otherwise"
          : `${label} ${conditionOf({ condition: when, field: key }, rule)}`;
    return rollsOf(inner, rule).map((each) => ({
      ...each,
      when: [own, each.when].filter(Boolean).join(", "),
    }));
  });
}

/** Explains the side die by the first value that needs it. */
function sideDieStep(input: Input): string[] {
  const value = input.values.find((each) => neighboursOf(input, each).length > 1);
  if (!input.between || value === undefined) return [];
  const { sides } = input.between;
  const neighbours = neighboursOf(input, value);
  const low = at(neighbours, 0).share.times(Fraction.of(sides)).toNumber();
  const name = (each: typeof value): string =>
    valueFormat(
      [each],
      input.values.some((any) => any instanceof Fraction && any.sign < 0),
    )(each);
  const [near, far] = neighbours.map((neighbour) => name(neighbour.value));
  return [
    `Between two steps of ${input.label}, a **d${sides}** picks one in proportion: ${name(value)} counts as ${near} on ${readSpan({ least: 1, most: low })}, and as ${far} on ${readSpan({ least: low + 1, most: sides })}.`,
  ];
}
