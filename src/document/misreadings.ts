// Notation that is sound, and yet seldom means what its author took it to.

import type { Diagnostic } from "../base/diagnostic.ts";
import { warning } from "../base/diagnostic.ts";
import { remember } from "../base/lists.ts";
import type { Place } from "../base/place.ts";
import { fixedValue, topFaceOf } from "../dice/notation/bind.ts";
import { notationOf } from "../dice/notation/print.ts";
import type { Expression, FaceSet, RollRule, Test } from "../dice/notation/syntax.ts";
import { isPoolNotation, THE_ROLL } from "../dice/notation/syntax.ts";
import {
  choicesOf,
  endsOf,
  everyPart,
  namesIn,
  partsOf,
  partsOfRoll,
  partsOfTest,
  sameExpression,
  throwsDice,
} from "../dice/notation/walk.ts";
import { ownRoll, type Rule } from "../rules/rule.ts";

type Slip = [message: string, hint: string];

export function misreadingsIn(rule: Rule): Diagnostic[] {
  const numberless = numberlessIn(rule);
  const inParts = (parts: readonly Expression[], added = true): Slip[] => [
    ...parts
      .flatMap(everyPart)
      .flatMap((part) =>
        part.kind === "if" ? bareValues(part.test, rule, true) : totalsCounted(part, rule),
      ),
    ...parts.flatMap((part) => symbolsAdded(part, added, numberless)),
  ];
  const placed = (slips: readonly Slip[], place: Place | undefined): Diagnostic[] =>
    slips.map(([message, hint]) => warning("ambiguous", message, { place, hint }));
  const inRoll = (roll: RollRule, added: boolean): Diagnostic[] =>
    "expression" in roll
      ? placed(inParts([roll.expression], added), roll.place)
      : [
          ...placed(inParts([{ kind: "name", name: roll.by }]), roll.place),
          ...roll.cases.flatMap((each) => inRoll(each.roll, added)),
        ];
  return [
    ...thrownTwice(rule),
    ...namedBesideRoll(rule),
    ...rule.rolls.flatMap(({ roll }) => inRoll(roll, false)),
    ...rule.averages.flatMap(({ roll }) => inRoll(roll, true)),
    ...[...rule.outcomes, ...rule.also].flatMap(({ test, place }) =>
      placed([...bareValues(test, rule, false), ...inParts(partsOfTest(test))], place),
    ),
  ];
}

/** `matching(pool)` or `if(hit, …)` looks like a yes or a no, and is a total for the roll to equal. */
function bareValues(test: Test, rule: Rule, inIf: boolean): Slip[] {
  if (test.kind === "not") return bareValues(test.test, rule, inIf);
  if ("tests" in test) return test.tests.flatMap((each) => bareValues(each, rule, inIf));
  if (test.kind !== "is" || test.value.kind !== "name" || test.value.name !== THE_ROLL) return [];
  return test.conditions.flatMap(({ least, most }): Slip[] => {
    if (!least || !most || !sameExpression(least, most)) return [];
    const names = namesIn([least]);
    const thrown = throwsDice(least) || rule.rolls.some(({ name }) => names.includes(name));
    if (!thrown && !(inIf && least.kind === "name")) return [];
    const text = notationOf(least);
    return [
      [
        `On its own, ${text} tests whether the roll comes to that number`,
        `Write the whole test: compare it with a number, or write roll = ${text}.`,
      ],
    ];
  });
}

/** A symbol that a pool shows, if none of its faces has a number. */
type Numberless = (pool: Expression) => string | undefined;

function numberlessIn({ rolls, dice, decks }: Rule): Numberless {
  const named = new Map<string, string | undefined>();
  const inSet = (sets: readonly FaceSet[], name: string | undefined): string | undefined => {
    const faces = sets.find((set) => set.name === name)?.faces ?? [];
    return faces.every(({ number }) => number === undefined)
      ? faces.flatMap(({ symbols }) => symbols).find((symbol) => symbol !== "blank")
      : undefined;
  };
  const inAll = (pools: readonly Expression[]): string | undefined => {
    const each = pools.map(inPool);
    return each.includes(undefined) ? undefined : each[0];
  };
  const inPool: Numberless = (pool) => {
    if (pool.kind === "name") return named.get(pool.name);
    if (pool.kind === "draw") return inSet(decks, pool.deck);
    if (pool.kind === "if") return inAll([pool.yes, pool.no]);
    // A modifier such as count gives the dice a worth.
    if (!("modifiers" in pool) || pool.modifiers.some(({ kind }) => kind === "count"))
      return undefined;
    return pool.kind === "dice" ? inSet(dice, pool.name) : inAll(pool.members);
  };
  for (const { name, roll } of rolls) named.set(name, inAll(choicesOf(roll)));
  return inPool;
}

/** Symbols are worth 0, so their sum says nothing. `added` is whether the part stands for a number. */
function symbolsAdded(part: Expression, added: boolean, numberless: Numberless): Slip[] {
  const symbol = added && numberless(part);
  if (symbol) {
    const text = notationOf(part);
    return [
      [
        `${text} shows only symbols, so as a number it is always 0`,
        `Count a symbol, as in count(${text}, ${symbol}), or give the faces numbers.`,
      ],
    ];
  }
  const pools: readonly Expression[] =
    part.kind === "union"
      ? part.members
      : part.kind === "if" && !added
        ? [part.yes, part.no]
        : part.kind === "reading" && (part.name === "count" || part.name === "matching")
          ? [part.pool]
          : [];
  return partsOf(part).flatMap((inner) => symbolsAdded(inner, !pools.includes(inner), numberless));
}

/** `count({red, black}, 6)` looks for a face, among two totals. */
function totalsCounted(part: Expression, { rolls }: Rule): Slip[] {
  if (part.kind !== "reading" || !part.conditions) return [];
  const behind = (pool: Expression): Expression[] => {
    const named = pool.kind === "name" && rolls.find(({ name }) => name === pool.name);
    return named ? choicesOf(named.roll) : [pool];
  };
  const sought = Math.max(...endsOf(part.conditions).map((end) => fixedValue(end) ?? 0));
  const hidesFaces = (member: Expression): boolean =>
    member.kind === "dice" &&
    member.modifiers.length === 0 &&
    fixedValue(member.count) !== 1 &&
    sought <= (topFaceOf(member) ?? Infinity);
  return behind(part.pool).flatMap((pool): Slip[] =>
    pool.kind === "totals" && pool.members.flatMap(behind).some(hidesFaces)
      ? [
          [
            `This counts the totals of ${notationOf(pool)}, and not their dice`,
            `For the dice, write {${pool.members.map((each) => notationOf(each)).join(" + ")}}.`,
          ],
        ]
      : [],
  );
}

const diceIn = (parts: readonly Expression[]): Set<string> =>
  new Set(
    parts.flatMap((part) =>
      part.kind === "draw" || (isPoolNotation(part) && throwsDice(part))
        ? notationOf(part)
        : [...diceIn(partsOf(part))],
    ),
  );

/** Dice that were named to see a natural 20 or doubles, while the roll still throws its own. */
function namedBesideRoll(rule: Rule): Diagnostic[] {
  const { outcomes, rolls } = rule;
  const own = ownRoll(rule);
  if (!own) return [];
  const thrown = diceIn(choicesOf(own));
  const inRolls = namesIn(rolls.flatMap(({ roll }) => partsOfRoll(roll)));
  const tests = outcomes.map(({ test }) => namesIn(partsOfTest(test)));
  return rolls.flatMap(({ name, roll }) => {
    const dice = name !== THE_ROLL && "expression" in roll ? notationOf(roll.expression) : "";
    const reading = tests.filter((names) => names.includes(name));
    // One that is set against the roll is plainly another throw.
    const standsAlone = reading.length > 0 && !reading.some((names) => names.includes(THE_ROLL));
    if (!thrown.has(dice) || inRolls.includes(name) || !standsAlone) return [];
    return warning("ambiguous", `${dice} is thrown once as ${name}, and again in the roll`, {
      place: own.place,
      hint: `For one throw, write ${name} here in place of ${dice}. For two, give this one a name too.`,
    });
  });
}

/** Dice that are written out in two places are two throws, which is seldom what two outcomes mean. */
function thrownTwice(rule: Rule): Diagnostic[] {
  const { outcomes, also } = rule;
  const own = ownRoll(rule);
  const first = new Map([...diceIn(own ? choicesOf(own) : [])].map((dice) => [dice, "the roll"]));
  return [...outcomes, ...also].flatMap(({ name, test, place }) =>
    [...diceIn(partsOfTest(test))].flatMap((dice) => {
      const other = remember(first, dice, () => name);
      if (other === name) return [];
      return warning("ambiguous", `${dice} is thrown once for ${other}, and again for ${name}`, {
        place,
        hint: `For one throw, name it under "rolls", as in pool: ${dice}, and use that name in both.`,
      });
    }),
  );
}
