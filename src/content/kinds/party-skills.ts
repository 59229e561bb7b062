import { type Diagnostic, warning } from "../../base/diagnostic.ts";
import { Fraction } from "../../base/fraction.ts";
import { extentOf, remember } from "../../base/lists.ts";
import { unlessRefused } from "../../base/mistake.ts";
import { folded } from "../../base/names.ts";
import { plainText } from "../../base/plain-text.ts";
import { likely } from "../../base/suggest.ts";
import type { Character } from "../../document/game.ts";
import { isBookkeeping } from "../../document/sheet/party.ts";
import type { Input, Value } from "../../rules/values.ts";
import { isNumeric, parseValue, spell } from "../../rules/values.ts";

type Skill = Character["skills"][number];

const UNTRAINED = /^(-+|\.|\/|\?+|#?n\/a|n\.?a\.?|none|nil|null|untrained|unskilled)$/i;

/** However short the input's range, a value may be this far outside it. */
const LEAST_LEEWAY = 3;

const TEN = Fraction.of(10);

/**
 * The party with only its skills: the values that can set `input`. A real sheet also has notes, scores
 * and marks for "untrained". A slip in a column of skills stays in, to be refused at its cell.
 */
export function skillsFor(
  input: Input,
  party: readonly Character[],
): { characters: Character[]; warnings: Diagnostic[] } {
  const isTrained = (skill: Skill): boolean =>
    valueIn(input, skill) !== undefined || !UNTRAINED.test(plainText(skill.text).trim());
  const trained = party.flatMap(({ skills }) => skills).filter(isTrained);
  const byName = new Map<string, Skill[]>();
  for (const skill of trained) remember(byName, skill.name, () => []).push(skill);

  const columns = [...byName].map(([name, cells]) => ({ name, cells }));
  const fitting = columns.filter(({ name, cells }) => isSkill(input, name, cells));
  // With no column that fits, the party is better refused or queried at its cells than left empty.
  const readable = columns.filter(({ cells }) => cells.some((cell) => valueIn(input, cell)));
  const kept = [fitting, readable].find((list) => list.length > 0) ?? columns;
  const skills = new Set(kept.flatMap(({ cells }) => cells));
  const others = columns.filter((column) => !kept.includes(column));
  const names = (): string =>
    new Intl.ListFormat("en-GB").format(others.map(({ name }) => `"${name}"`));
  const leftOut = (): Diagnostic =>
    warning(
      "unused",
      `${names()} ${others.length > 1 ? "were" : "was"} left out of the party's skills`,
      {
        place: others[0]?.cells[0]?.place,
        hint: `A skill's column holds values of ${input.name}, and is not headed as a record is (Level, XP, No.). The characters' names are in the column headed Character or Name, if there is one.`,
      },
    );
  return {
    characters: party.map((character) => ({
      ...character,
      skills: character.skills.filter((skill) => skills.has(skill)),
    })),
    warnings: [
      ...(others.length > 0 ? [leftOut()] : []),
      ...[...skills].flatMap((skill) => farOutside(input, skill)),
    ],
  };
}

function valueIn(input: Input, { text }: Skill): Value | undefined {
  return unlessRefused(() => parseValue(input, text));
}

function isSkill(input: Input, name: string, cells: readonly Skill[]): boolean {
  if ([input.name, input.label].map(folded).includes(folded(name))) return true;
  if (isBookkeeping(name)) return false;
  const values = cells.flatMap((cell) => valueIn(input, cell) ?? []);
  const slips = cells.filter((cell) => !valueIn(input, cell) && isSlip(input, cell.text));
  if (values.length === 0) return cells.length === 1 && slips.length === 1;
  // A lost decimal point makes a skill ten times too large. Money and scores are further off still.
  const isOnScale = (value: Value): boolean =>
    typeof value === "string" || isNear(input, value) || isNear(input, value.over(TEN));
  return (values.length + slips.length) * 2 >= cells.length && values.some(isOnScale);
}

/** Whether text that is no value was probably meant as one, as "3.b" was. */
function isSlip(input: Input, text: string): boolean {
  if (isNumeric(input)) return /\d/.test(text) && text.length <= 5;
  return likely(text, input.values.map(String)) !== undefined;
}

function rangeOf({ values }: Input): [least: number, most: number] {
  return extentOf(values.flatMap((value) => (typeof value === "string" ? [] : value.toNumber())));
}

/** Whether a value is in the listed range, or outside it by no more than half its length. */
function isNear(input: Input, value: Fraction): boolean {
  const [least, most] = rangeOf(input);
  const leeway = Math.max(LEAST_LEEWAY, (most - least) / 2);
  return least - leeway <= value.toNumber() && value.toNumber() <= most + leeway;
}

function farOutside(input: Input, skill: Skill): Diagnostic[] {
  const value = valueIn(input, skill);
  if (!(value instanceof Fraction) || isNear(input, value)) return [];
  const [least, most] = rangeOf(input);
  const tenth = value.over(TEN);
  const takesDecimals = input.values.some((each) => each instanceof Fraction && !each.isWhole);
  const message = `${skill.name} ${skill.text} is far outside the values of ${input.name}, ${least} to ${most}`;
  const hint =
    isNear(input, tenth) && (takesDecimals || tenth.isWhole)
      ? `Did you mean ${spell(tenth)}?`
      : `If it is right, widen the values of ${input.name}.`;
  return [warning("bad-value", message, { place: skill.place, hint })];
}
