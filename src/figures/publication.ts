import { Mistake } from "../dice/mistake.ts";
import { YamlDocument } from "../game/document.ts";
import { Field, folded, named } from "../game/field.ts";
import type { Game, Wording } from "../game/game.ts";
import { readWording, WORDING_KEYS } from "../game/read-game.ts";
import type { Block, Figure, Panel, Prose } from "./figure.ts";
import { readFigure } from "./read-figure.ts";
import { rich } from "./rich.ts";
import { wordingOf } from "./wording.ts";

/** Everything that is shown of a game, as plain data. */
export interface Publication {
  game: Game;
  rule: Prose;
  figures: Figure[];
  panels: Panel[];
  /** The side of the screen that faces the players. */
  players: Panel;
}

const FOOTER = "Exact odds, rounded.";

export function publish(game: Game): Publication {
  const rule = proseOf(undefined, game.wording ?? wordingOf(game.rule));
  const figures = (game.figures ?? defaultFigures(game))
    .entries()
    .map((field) => readFigure(game, field.key.parse(parseId), field));
  const blocks = [
    { name: "rule", block: rule },
    ...figures.map((figure) => ({ name: figure.id, block: figure })),
  ];
  const panels = game.screen?.items().map((field) => readPanel(game, field, blocks)) ?? [
    { title: game.name, subtitle: "", blocks: blocks.map(({ block }) => block), footer: FOOTER },
  ];
  if (game.screen && panels.length === 0)
    throw game.screen.mistake("A screen needs at least one panel");
  const picture = figures.filter(({ chart }) => chart).slice(0, 1);
  const players = game.players
    ? readPanel(game, game.players, blocks, ["title", "show"])
    : { title: game.name, blocks: [{ ...rule, example: [] }, ...picture] };
  return { game, rule, figures, panels, players: { ...players, subtitle: "", footer: "" } };
}

/** An id becomes a file's name and part of an address. */
function parseId(text: string): string {
  const id = folded(text);
  if (id === "rule")
    throw new Mistake('"rule" stands for the rule\'s text, so a figure needs another id');
  if (/^[a-z\d][a-z\d-]{0,59}$/.test(id)) return id;
  throw new Mistake("A figure's id is up to 60 plain letters, digits and hyphens", {
    hint: 'Use one like "hit-chart", and put the words under "title".',
  });
}

function defaultFigures({ id, rule }: Game): Field {
  const varies = rule.inputs.filter(({ values }) => values.length > 1).length;
  const chart = varies === 1 ? "curve" : "distribution, inputs: {}";
  const document = new YamlDocument(
    `${id} (default figures)`,
    `chart: { kind: ${chart} }\ngrid: { kind: grid }`,
  );
  return new Field(document, document.root);
}

function proseOf(title: string | undefined, { text, steps, example }: Wording): Prose {
  return { title, text: text.map(rich), steps: steps.map(rich), example: example.map(rich) };
}

function readPanel(
  game: Game,
  field: Field,
  blocks: { name: string; block: Block }[],
  keys = ["title", "subtitle", "show", "footer"],
): Panel {
  const fields = field.record(keys);
  const shown = fields
    .need("show")
    .items()
    .map((item) => {
      if (!item.isMap) return item.parse((name) => named(blocks, name, "figure").block);
      if (item.entries().some(({ name }) => folded(name) === "kind"))
        return readFigure(game, "", item);
      const words = item.record(["title", ...WORDING_KEYS]);
      return proseOf(words.get("title")?.text(), readWording(words));
    });
  if (shown.length === 0) throw fields.need("show").mistake("A panel needs something to show");
  return {
    title: fields.need("title").text(),
    subtitle: [game.name, ...fields.texts("subtitle")].join(" · "),
    blocks: shown,
    footer: fields.get("footer")?.text() ?? FOOTER,
  };
}
