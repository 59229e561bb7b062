import { diceOf, type Roll } from "../../dice/expression.ts";
import { Fraction } from "../../dice/fraction.ts";
import { within } from "../../dice/limits.ts";
import { at } from "../../dice/lists.ts";
import { readRoll, readSpan } from "../../dice/reading.ts";
import { mixOf, neighboursOf } from "../../game/between.ts";
import { type Check, checkAt } from "../../game/check.ts";
import { named } from "../../game/field.ts";
import type { Value } from "../../game/game.ts";
import type { Cell, Column, Die } from "../figure.ts";
import { numberWord } from "../format.ts";
import { chanceCell, numberColumn, stubColumn, textCell, wordColumn } from "../parts.ts";
import { axisOf, type Kind, type Measure, type Request, withValue } from "../request.ts";
import { rich } from "../rich.ts";

const MOST_DICE = 30;
const ANSWERS = [{ name: "yes" }, { name: "no" }];

/** One of the whole steps that a value stands for, with the side die's faces that pick it. */
interface Branch extends Check {
  step: Value;
  faces: string;
}

/** The dice to pick up at each value of an input, drawn, and what to do with them. */
export const dice: Kind = {
  keys: ["variant", "inputs", "chance", "spell out"],
  build(request) {
    const { axis, measures, held } = request;
    const throws = axis.values.map((value) => branchesAt(request, value));
    const spelt =
      request.fields.get("spell out")?.parse((text) => named(ANSWERS, text, "answer").name) ===
      "yes";
    const sides = spelt ? sideDieColumns(request, throws) : [];
    const rows = axis.values.map((value, index) => {
      const branches = at(throws, index);
      const cells: Cell[] = [
        textCell(axis.format(value)),
        { kind: "dice", dice: handful(branches, axis.input.between?.sides ?? 0) },
        ...sides.map(({ cells }) => at(cells, index)),
        { kind: "text", text: rich(whatToAdd(branches)) },
        ...measures.map((measure) =>
          chanceCell(request.chance(withValue(held, axis, value), measure)),
        ),
      ];
      return { cells, banded: branches.length > 1 };
    });
    const columns = [
      stubColumn(axis),
      wordColumn("Throw"),
      ...sides.map(({ column }) => column),
      wordColumn("Add up"),
      ...measures.map((measure) => numberColumn(headerOf(request, measure, throws.flat()))),
    ];
    return {
      title: "Which dice to throw",
      subtitle: request.heldLabel([axis]),
      table: { columns, rows, stubs: 1, unitIn: "headers" },
    };
  },
};

function branchesAt({ rule, axis, held }: Request, value: Value): Branch[] {
  const sides = Fraction.of(axis.input.between?.sides ?? 1);
  let least = 1;
  return neighboursOf(axis.input, value).map(({ value: step, share }) => {
    const most = least + share.times(sides).toNumber() - 1;
    const faces = readSpan({ least, most });
    least = most + 1;
    return {
      step,
      faces,
      ...checkAt(rule, at(mixOf(rule, withValue(held, axis, step)), 0).setting),
    };
  });
}

function sidesOf(roll: Roll): number[] {
  return diceOf(roll).flatMap(({ count, sides }) => {
    within(count, MOST_DICE, "There are too many dice to draw");
    return Array<number>(count).fill(sides);
  });
}

/** Dice that every branch uses are white, those that only one uses green, and the side die red. */
function handful([first, second]: Branch[], sideDie: number): Die[] {
  const unmatched = first ? sidesOf(first.roll) : [];
  const coloured = (colour: Die["colour"], all: number[]): Die[] =>
    all.map((sides) => ({ sides, colour }));
  if (!second) return coloured("white", unmatched);
  const [shared, extra]: [number[], number[]] = [[], []];
  for (const sides of sidesOf(second.roll)) {
    const index = unmatched.indexOf(sides);
    if (index < 0) extra.push(sides);
    else shared.push(...unmatched.splice(index, 1));
  }
  return [
    ...coloured("white", shared),
    ...coloured("green", [...unmatched, ...extra]),
    ...coloured("red", [sideDie]),
  ];
}

/** One instruction if it serves every branch: the lowest three of three dice are all three. */
function whatToAdd(branches: readonly Branch[]): string {
  const pools = branches.flatMap(({ roll }) => {
    if (roll.kind !== "dice") return [];
    const [keep, ...others] = roll.modifiers;
    return others.length === 0 && (!keep || keep.kind === "keep")
      ? [{ keep, count: roll.count }]
      : [];
  });
  const [added = 0, ...otherCounts] = new Set(pools.map(({ keep, count }) => keep?.count ?? count));
  const [end, ...otherEnds] = new Set(pools.flatMap(({ keep }) => keep?.end ?? []));
  if (pools.length === branches.length && otherCounts.length + otherEnds.length === 0) {
    if (end) return `the **${end}**${added === 1 ? "" : ` ${numberWord(added)}`}`;
    return ["nothing", "the one die", "both"][added] ?? `all ${numberWord(added)}`;
  }
  const readings = branches.map(({ roll }) => readRoll(roll));
  if (new Set(readings).size === 1) return at(readings, 0);
  return branches.map(({ faces }, index) => `red **${faces}**: ${at(readings, index)}`).join("; ");
}

/** Two columns that say what the red die's low and high faces each mean. */
function sideDieColumns(
  { axis }: Request,
  throws: Branch[][],
): { column: Column; cells: Cell[] }[] {
  const mixed = throws.filter((branches) => branches.length > 1);
  if (mixed.length === 0) return [];
  return ["low", "high"].map((name, side) => {
    const [faces, ...others] = new Set(mixed.map((branches) => at(branches, side).faces));
    const cells = throws.map((branches) => {
      if (branches.length === 1) return textCell("");
      const [branch, other] = [at(branches, side), at(branches, 1 - side)];
      const step = `as ${axisOf(axis.input, [branch.step]).format(branch.step)}`;
      const surplus = sidesOf(branch.roll).length - sidesOf(other.roll).length;
      const meaning = surplus === 0 ? step : surplus > 0 ? "green joins" : "ignore green";
      return textCell(others.length > 0 ? `${branch.faces}: ${meaning}` : meaning);
    });
    return { column: wordColumn(`Red ${others.length > 0 ? name : faces}`), cells };
  });
}

/** Names the totals under an outcome, where they are the same in every row and all its own. */
function headerOf(
  { rule }: Request,
  { label, outcomes }: Measure,
  checks: readonly Check[],
): string {
  const index = rule.outcomes.findIndex(({ name }) => name === outcomes[0]);
  const readings = checks.map(({ spans }) => {
    const span = at(spans, index);
    const shared = spans
      .slice(0, index)
      .some(({ least, most }) => least <= span.most && span.least <= most);
    return shared ? undefined : readSpan(span);
  });
  const [reading, ...others] = new Set(readings);
  return reading && others.length === 0 && outcomes.length === 1 ? `${label}\n${reading}` : label;
}
