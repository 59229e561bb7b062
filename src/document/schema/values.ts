import { numberIn, parseNumber } from "../../base/decimal.ts";
import { Fraction } from "../../base/fraction.ts";
import { within } from "../../base/limits.ts";
import { at, wholeNumbers } from "../../base/lists.ts";
import { locating, mistake } from "../../base/mistake.ts";
import { plainText } from "../../base/plain-text.ts";
import type { Value } from "../../rules/values.ts";
import { spell } from "../../rules/values.ts";
import { FILE_LIMITS } from "../limits.ts";
import type { Shape } from "./shape.ts";
import { listOf, refined, TEXT } from "./shape.ts";

/** A range such as "2 to 13 by 0.1", or a list of numbers, ranges or names. Numbers are in digits. */
export const VALUES: Shape<string[]> = {
  outline: listOf({ ...TEXT, outline: { kind: "text", form: "values" } }).outline,
  read: (tree, context) =>
    locating(tree.place, () => {
      const values: Value[] = [];
      for (const item of tree.kind === "list" ? tree.items : [tree]) {
        values.push(...refined(TEXT, parseValues).read(item, context));
        within(values.length, FILE_LIMITS.valuesOfInput, "There are too many values");
      }
      if (values.length === 0) throw mistake("missing", "This list is empty");
      if (new Set(values.map((value) => typeof value)).size > 1)
        throw mistake("bad-value", "These values mix numbers and names", {
          hint: "Use one or the other.",
        });
      const spelt = values.map((value) => spell(value));
      if (new Set(spelt).size === spelt.length) return spelt;
      throw mistake("duplicate", "A value is listed twice", {
        hint: "In a list, write decimals with a point: 0.5.",
      });
    }),
};

export const NUMBERS = refined(VALUES, (values) => values.map((text) => spell(parseNumber(text))));

function parseValues(text: string): Value[] {
  const range = /^([+-]?[\d.,]+)(?: +to +| *- *)([+-]?[\d.,]+)(?: +by +(\S+))?$/i.exec(
    plainText(text),
  );
  if (!range && /\d\S* to \S*\d/i.test(text))
    throw mistake("bad-value", 'A range is plain numbers, as in "10 to 90 by 10"');
  if (!range && text.includes(", "))
    throw mistake("bad-value", "A list needs square brackets", { hint: `Write [${text}]` });
  if (!range) return [numberIn(text) ? parseNumber(text) : text];
  const [first, last] = [parseNumber(at(range, 1)), parseNumber(at(range, 2))];
  const size = parseNumber(range[3] ?? "1").abs();
  if (size.sign === 0) throw mistake("bad-value", "A range cannot go by 0");
  const step = last.compare(first) < 0 ? size.negated() : size;
  const steps = last.minus(first).over(step);
  within(steps.toNumber() + 1, FILE_LIMITS.valuesOfInput, "This range has too many values");
  if (!steps.isWhole) {
    throw mistake(
      "bad-value",
      `Steps of ${spell(size)} from ${spell(first)} never land on ${spell(last)}`,
      {
        hint: 'Give the step, as in "2 to 12.5 by 0.5".',
      },
    );
  }
  return wholeNumbers(0, steps.toNumber()).map((index) =>
    first.plus(step.times(Fraction.of(index))),
  );
}
