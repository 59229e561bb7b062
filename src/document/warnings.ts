import type { Diagnostic } from "../base/diagnostic.ts";
import { warning } from "../base/diagnostic.ts";
import { isBackwards } from "../dice/notation/slips.ts";
import { isAlways, THE_ROLL } from "../dice/notation/syntax.ts";
import { everyPart, partsOfTest } from "../dice/notation/walk.ts";
import { listed } from "../dice/notation/words.ts";
import type { Check } from "../rules/check.ts";
import { namesBehind, resultsNamedIn } from "../rules/dependence.ts";
import type { Outcome, Rule } from "../rules/rule.ts";
import { everyExpressionOf } from "../rules/rule.ts";
import { misreadingsIn } from "./misreadings.ts";

/** What is allowed in a rule, but is far more often a slip than meant. */
export function warningsAbout(check: Check, variants: readonly Check[]): Diagnostic[] {
  const checks = [check, ...variants];
  const rules = checks.map(({ rule }) => rule);
  const used = checks.flatMap(({ needed }) => needed.map(({ name }) => name));
  const unused = check.rule.inputs.filter(({ name }) => !used.includes(name));
  return [
    ...rules.flatMap(misreadingsIn),
    ...idleRolls(rules),
    ...idleFaces(rules),
    ...unused.map(({ name, place }) =>
      warning("unused", `Neither the roll nor any outcome uses ${name}`, { place }),
    ),
    ...impossibleIn(check),
  ];
}

const IDLE_HINT = "Use it, or remove it.";

/** What one variant uses is not idle in the game that lends it. */
function idleRolls(rules: readonly Rule[]): Diagnostic[] {
  const used = new Set(
    rules.flatMap((rule) => [
      ...namesBehind(rule, [THE_ROLL, ...resultsNamedIn(rule).map(({ name }) => name)]),
    ]),
  );
  return rules
    .flatMap(({ rolls }) => rolls)
    .filter(({ name }) => !used.has(name))
    .map(({ name, roll }) =>
      warning("unused", `Nothing uses the roll ${name}`, { place: roll.place, hint: IDLE_HINT }),
    );
}

/** Dice and decks that are never picked up, and symbols such as K that seem to stand for a number. */
function idleFaces(rules: readonly Rule[]): Diagnostic[] {
  const parts = rules.flatMap(everyExpressionOf).flatMap(everyPart);
  const used = {
    dice: parts.flatMap((part) =>
      part.kind === "mixed"
        ? part.members.map(({ name }) => name)
        : part.kind === "dice"
          ? part.name
          : [],
    ),
    decks: parts.flatMap((part) => (part.kind === "draw" ? part.deck : [])),
  };
  const counted = parts.flatMap((part) => (part.kind === "reading" && part.symbols) || []);
  return (["dice", "decks"] as const).flatMap((key) =>
    rules
      .flatMap((rule) => rule[key])
      .flatMap(({ name, faces, place }) => {
        if (!used[key].includes(name))
          return warning("unused", `Nothing uses the ${key === "dice" ? "die" : "deck"} ${name}`, {
            place,
            hint: IDLE_HINT,
          });
        const numberless = faces.filter(({ number }) => number === undefined);
        const idle = [...new Set(numberless.flatMap(({ symbols }) => symbols))].filter(
          (symbol) => symbol !== "blank" && !counted.includes(symbol),
        );
        if (idle.length === 0 || numberless.length === faces.length) return [];
        return warning("unused", `Nothing counts ${listed(idle)}, and a face with no number is 0`, {
          place,
          hint: `Give each such face its number, as in 11 ${idle[0]} or 0 ${idle[0]}.`,
        });
      }),
  );
}

function impossibleIn(check: Check): Diagnostic[] {
  const settings = check.settings();
  const never = ({ name, test }: Outcome): boolean =>
    !isAlways(test) &&
    // The parser has warned of these, and has named the cause.
    !(test.kind === "is" && test.conditions.every(isBackwards)) &&
    !settings.some((setting) => check.value(setting, [name]).sign);
  return [...check.outcomes, ...check.rule.also].filter(never).map((outcome) => {
    const reads = partsOfTest(outcome.test)
      .flatMap(everyPart)
      .some(({ kind }) => kind === "reading");
    return warning("unused", `${outcome.name} never happens at the values listed`, {
      place: outcome.place,
      hint: [
        ...(check.outcomes.includes(outcome)
          ? ["The first outcome that matches wins, so the narrower of two goes first."]
          : []),
        reads
          ? "A reading sees only the dice that are kept."
          : 'A range with an input in it is written "1 to skill".',
      ].join(" "),
    });
  });
}
