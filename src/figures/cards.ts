import { at } from "../dice/lists.ts";
import type { Cell, Figure, Panel, Row } from "./figure.ts";
import { numberColumn, textCell } from "./parts.ts";
import type { Publication } from "./publication.ts";
import { textOf } from "./rich.ts";

export interface Deck {
  rule: Panel;
  characters: Panel[];
  /** A character's card with nothing filled in, for the spare places on a sheet. */
  blank: Panel | undefined;
}

const wordsIn = (cell: Cell | undefined): string =>
  cell?.kind === "text" ? textOf(cell.text) : "";

export function deckOf({ game, rule, figures }: Publication): Deck {
  const party = figures.find(({ table }) => table.writeIn);
  const characters: Row[][] = [];
  for (const row of party?.table.rows ?? []) {
    const [name] = row.cells;
    if (name?.kind === "text" && name.ditto) at(characters, -1).push(row);
    else characters.push([row]);
  }
  const emptied = ({ cells }: Row): Row => ({
    cells: cells.map((cell, index) => (index === 1 ? cell : textCell(index === 2 ? "______" : ""))),
  });
  const card = (figure: Figure, rows: Row[]): Panel => ({
    title: wordsIn(rows[0]?.cells[0]),
    subtitle: "",
    blocks: [turned(figure, rows)],
    footer: game.name,
  });
  const [first] = characters;
  return {
    rule: { title: game.name, subtitle: "", blocks: [rule], footer: "" },
    characters: party ? characters.map((rows) => card(party, rows)) : [],
    blank: party && first && card(party, first.map(emptied)),
  };
}

/** A card is tall, so one character's rows of the party table become its columns. */
function turned(party: Figure, skills: readonly Row[]): Figure {
  const { columns, stubs } = party.table;
  const situations = columns.slice(stubs);
  return {
    ...party,
    title: "Chance",
    note: undefined,
    table: {
      columns: [
        numberColumn(situations[0]?.spanner ?? ""),
        ...skills.map(({ cells }) => numberColumn(`${wordsIn(cells[1])}\n${wordsIn(cells[2])}`)),
      ],
      rows: situations.map(({ header }, index) => ({
        cells: [textCell(header), ...skills.map(({ cells }) => at(cells, stubs + index))],
        banded: index % 2 === 1,
      })),
      stubs: 1,
      unitIn: "title",
    },
  };
}
