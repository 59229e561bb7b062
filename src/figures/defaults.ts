import { at, combinations, wholeNumbers } from "../dice/lists.ts";
import { Mistake } from "../dice/mistake.ts";
import { readYaml } from "../game/field.ts";
import type { Game, Input, Value } from "../game/game.ts";
import { isNumeric, spell } from "../game/values.ts";
import type { Figure, Panel, Prose } from "./figure.ts";
import { readFigure } from "./read-figure.ts";

// What a game gets when its file does not say. Each is written as a game file would write it.

export const FOOTER = "Exact odds, rounded.";

const MOST = {
  lines: 4,
  bars: 16,
  steps: 40,
  columns: 12,
  grids: 24,
  rows: 160,
  across: 24,
  cellsBesideRule: 130,
};

type Specification = Record<string, unknown>;

function figureFrom(game: Game, id: string, specification: Specification): Figure {
  return readYaml(`${game.id}, default figure "${id}"`, JSON.stringify(specification), (root) =>
    readFigure(game, id, root),
  );
}

/** A chart is left out where it cannot be drawn, such as bars for thousands of totals. */
function ifPossible(game: Game, id: string, specification: Specification): Figure[] {
  try {
    return [figureFrom(game, id, specification)];
  } catch (error) {
    if (error instanceof Mistake) return [];
    throw error;
  }
}

/** At most `count` of an input's values, evenly spaced. */
function some({ name, values }: Input, count: number): Specification {
  const stride = Math.max(1, Math.ceil((values.length - 1) / (count - 1)));
  return { [name]: values.filter((_, index) => index % stride === 0).map((value) => spell(value)) };
}

/** The inputs that vary, the one with the most values first. */
const varied = ({ rule }: Game): Input[] =>
  rule.inputs
    .filter(({ values }) => values.length > 1)
    .sort((a, b) => b.values.length - a.values.length);

function grids(game: Game): Figure[] {
  const [down, across, third] = varied(game);
  const outcomes = game.rule.outcomes.map(({ name }) => name);
  if (!down) return [figureFrom(game, "grid", { kind: "grid", chance: outcomes })];
  const inputs = across
    ? { ...some(down, MOST.rows), ...some(across, MOST.across) }
    : some(down, 4000 / (outcomes.length + 1));
  if (!across) return [figureFrom(game, "grid", { kind: "grid", inputs })];
  const shown = outcomes.length > 2 ? outcomes : outcomes.slice(0, 1);
  const chances =
    shown.length * across.values.length <= MOST.columns ? [shown] : shown.map((name) => [name]);
  const slices: (Value | undefined)[] = third ? [...third.values] : [undefined];
  const picks = combinations([
    wholeNumbers(0, slices.length - 1),
    wholeNumbers(0, chances.length - 1),
  ]);
  return picks.slice(0, MOST.grids).map((pick, index) => {
    const slice = slices[at(pick, 0)];
    const held = third && slice !== undefined ? { [third.name]: spell(slice) } : {};
    return figureFrom(game, index ? `grid-${index + 1}` : "grid", {
      kind: "grid",
      inputs: { ...inputs, ...held },
      chance: at(chances, at(pick, 1)),
    });
  });
}

const TOTALS = (game: Game): Specification => ({
  kind: "distribution",
  inputs: {},
  chance: game.rule.outcomes.map(({ name }) => name),
});

function chart(game: Game, lines: number): Figure[] {
  const inputs = varied(game);
  const along = inputs.find(isNumeric) ?? inputs[0];
  if (!along) return ifPossible(game, "chart", TOTALS(game));
  const second = inputs.find((input) => input !== along);
  const { outcomes } = game.rule;
  const fine = along.values.length > MOST.steps ? { draw: "line" } : {};
  if (second) {
    return ifPossible(game, "chart", {
      kind: "curve",
      inputs: { ...some(along, 2000 / lines / 2), ...some(second, lines) },
      chance: at(outcomes, 0).name,
      ...fine,
    });
  }
  const stacked = outcomes.length > 2 && along.values.length <= MOST.bars;
  return ifPossible(game, "chart", {
    kind: "curve",
    inputs: some(along, 500),
    ...(stacked ? { draw: "bars" } : fine),
  });
}

export function defaultFigures(game: Game): Figure[] {
  const totals = varied(game).length > 0 ? ifPossible(game, "totals", TOTALS(game)) : [];
  return [
    ...grids(game),
    ...chart(game, MOST.lines),
    ...totals.filter(({ table }) => table.rows.length <= MOST.steps),
  ];
}

/** The characters' values set the input that the first of them is named after, or else the first. */
export function defaultParty(game: Game): Figure[] {
  const numeric = game.rule.inputs.filter(isNumeric);
  const skill =
    numeric.find(({ name }) => name === game.party[0]?.skills[0]?.name.toLowerCase()) ??
    numeric[0] ??
    game.rule.inputs[0];
  if (!skill || game.party.length === 0) return [];
  const other = varied(game).find((input) => input !== skill);
  const across = other
    ? { inputs: some(other, 10) }
    : isNumeric(skill)
      ? { modifiers: "-3 to +3" }
      : {};
  return [figureFrom(game, "party", { kind: "party", skill: skill.name, ...across })];
}

/** One panel for a small game. A larger one has its tables, and then its party, on panels of their own. */
export function defaultPanels({ name }: Game, rule: Prose, figures: readonly Figure[]): Panel[] {
  const [parties, charts, tables] = [
    figures.filter(({ table }) => table.writeIn),
    figures.filter(({ chart }) => chart),
    figures.filter(({ chart, table }) => !chart && !table.writeIn),
  ];
  const cells = tables.reduce(
    (count, { table }) => count + table.rows.length * table.columns.length,
    0,
  );
  const panel = (title: string, blocks: Panel["blocks"]): Panel[] =>
    blocks.length > 0
      ? [{ title, subtitle: title === name ? "" : name, blocks, footer: FOOTER }]
      : [];
  const odds =
    cells <= MOST.cellsBesideRule
      ? panel(name, [rule, ...tables, ...charts.slice(0, cells < MOST.cellsBesideRule / 3 ? 2 : 1)])
      : [...panel(name, [rule, ...charts]), ...panel("The odds", tables)];
  return [...odds, ...panel("The party’s odds", parties)];
}

export function defaultPlayers(game: Game, rule: Prose): Pick<Panel, "title" | "blocks"> {
  // The picture has no title on this side, so its lines must not need one.
  const picture =
    varied(game).length > 1 ? ifPossible(game, "chart", TOTALS(game)) : chart(game, MOST.lines);
  return { title: game.name, blocks: [{ ...rule, example: [] }, ...picture] };
}
