import { at, longestOf } from "../../base/lists.ts";
import type { Rich } from "../../base/rich.ts";
import type { SetCell, SetTable } from "../../content/typeset.ts";
import type { Heights } from "../box.ts";
import type { TableStyle } from "../style.ts";
import { lineHeight, type Pen } from "../text/line.ts";
import { TOLERANCE, wrap } from "../text/paragraph.ts";
import { measured } from "../text/spans.ts";
import { cellPen, DIE_SIZE } from "./columns.ts";
import { diceWidth } from "./dice.ts";

/** Space around a row's text, in ems. */
export const PADDING: Heights = { least: 0.05, best: 0.36, most: 1.25 };
/** Rows of several lines need more, or they run together. */
const DEEP_PADDING = 0.25;
/** A table of more rows than this may close them right up, to stay on one page. */
const LONG = 60;

export function times({ least, best, most }: Heights, factor: number, extra = 0): Heights {
  return {
    least: least * factor + extra,
    best: best * factor + extra,
    most: most * factor + extra,
  };
}

/** A row with its text broken into lines. */
export interface SetRow extends Heights {
  cells: SetCell[];
  lines: Rich[][];
  /** The lines of its notes, which stand under the cells. */
  notes: Rich[];
}

/** What a row has: each column's width and the size of its dice, and the width for notes. */
interface Room {
  widths: readonly number[];
  dice: readonly number[];
  notes: number;
}

/** Sets a table's rows in one size of type, in columns of any widths. */
export class RowSetter {
  readonly table: SetTable;
  readonly style: TableStyle;
  readonly notePen: Pen;
  /** For each column, in dice. */
  private readonly diceWidths: number[];
  /** For each cell, the width from which more makes no difference to it. */
  private readonly ample: number[][];
  /** Most rows have that at most widths, and are set only once. */
  private readonly unbroken: SetRow[] = [];

  constructor(table: SetTable, style: TableStyle) {
    this.table = table;
    this.style = style;
    this.notePen = { fonts: style.fonts, size: style.body, leading: 1.14 };
    this.diceWidths = table.columns.map((_, index) =>
      longestOf(table.rows, ({ cells }) => {
        const dice = cells[index]?.dice;
        return dice ? diceWidth(dice, 1) : 0;
      }),
    );
    this.ample = table.rows.map(({ cells }) =>
      cells.map((cell, index) => {
        if (cell.dice) return Infinity;
        const pen = cellPen(table, index, cell, style);
        return (measured(cell.text, pen).line?.ems ?? Infinity) * pen.size - TOLERANCE;
      }),
    );
  }

  dieSizesIn(widths: readonly number[]): number[] {
    const full = DIE_SIZE.full * this.style.figure;
    return widths.map((width, index) => Math.min(full, width / at(this.diceWidths, index)));
  }

  row(index: number, room: Room, notes: readonly Rich[] = []): SetRow {
    const { cells } = at(this.table.rows, index);
    const fits = (ample: number, column: number): boolean => ample <= at(room.widths, column);
    if (notes.length > 0 || !at(this.ample, index).every(fits)) return this.set(cells, room, notes);
    this.unbroken[index] ??= this.set(cells, room, notes);
    return this.unbroken[index];
  }

  /** The same, with the cells that repeat the row above written out. */
  inFull(index: number, room: Room, notes: readonly Rich[] = []): SetRow {
    const cells = at(this.table.rows, index).cells.map((cell) => ({ ...cell, ditto: false }));
    return this.set(cells, room, notes);
  }

  private set(cells: SetCell[], room: Room, notes: readonly Rich[]): SetRow {
    const { table, style, notePen } = this;
    const em = style.figure;
    const pens = cells.map((cell, index) => cellPen(table, index, cell, style));
    const lines = cells.map(({ text, ditto, dice }, index) =>
      ditto || dice ? [] : wrap(text, at(pens, index), at(room.widths, index)),
    );
    const height = longestOf(cells, ({ dice }, index) =>
      dice
        ? at(room.dice, index) + 0.2 * em
        : Math.max(1, at(lines, index).length) * lineHeight(at(pens, index)),
    );
    const below = notes.flatMap((note) => wrap(note, notePen, room.notes));
    const deep = below.length > 0 || lines.some(({ length }) => length > 1);
    const padding = {
      least: deep ? DEEP_PADDING : table.rows.length > LONG ? 0 : PADDING.least,
      best: PADDING.best,
      most: PADDING.most * (below.length > 0 || cells.some(({ dice }) => dice) ? 2 : 1),
    };
    const { least, best, most } = times(padding, em, height + below.length * lineHeight(notePen));
    return { least, best, most, cells, lines, notes: below };
  }
}
