import { max } from "d3-array";
import { at } from "../../base/lists.ts";
import type { SetCell, SetTable } from "../../content/typeset.ts";
import { type Node, rect } from "../scene.ts";
import type { TableStyle } from "../style.ts";
import { widthOf } from "../text/line.ts";
import { BAR_ROOM, cellPen, headerPen } from "./columns.ts";
import type { Columns } from "./widths.ts";

/** In ems. */
const THICKNESS = { short: 0.46, long: 0.72 };
const GAP = 0.35;
/** A chance that can come up always has a bar, and a press can print it. */
const THINNEST = 0.5;

export interface Bars {
  /** The columns less the room of their short bars, for the text. */
  columns: Columns;
  /** How far a cell's number moves along, to stand at the end of its long bar. */
  indent(cell: SetCell, column: number): number;
  draw(cells: readonly SetCell[], middle: number): Node[];
}

/** A table's bars, in whatever room its numbers leave them. */
export function barsOf(table: SetTable, columns: Columns, style: TableStyle): Bars {
  const em = style.figure;
  const rooms = table.columns.map(({ bars, header }, index) => {
    if (!bars) return 0;
    const numbers = max(table.rows, ({ cells }) => {
      const cell = at(cells, index);
      return widthOf(cell.text, cellPen(table, index, cell, style));
    });
    const left = at(columns.widths, index) - (numbers ?? 0);
    if (bars === "long") return left;
    const underHeader = at(columns.widths, index) - widthOf(header, headerPen(style));
    return Math.min(left, underHeader, BAR_ROOM.short[0] * em);
  });
  const isLong = (index: number): boolean => at(table.columns, index).bars === "long";
  const widths = columns.widths.map(
    (width, index) => width - (isLong(index) ? 0 : at(rooms, index)),
  );
  const lengthOf = ({ bar }: SetCell, index: number): number =>
    bar ? Math.max(THINNEST, bar * (at(rooms, index) - GAP * em)) : 0;
  return {
    columns: { ...columns, widths },
    indent: (cell, index) => (isLong(index) ? lengthOf(cell, index) + GAP * em : 0),
    draw: (cells, middle) =>
      cells.flatMap((cell, index) => {
        const { bars } = at(table.columns, index);
        if (!bars || !cell.bar) return [];
        const x = at(columns.starts, index) + (isLong(index) ? 0 : at(widths, index) + GAP * em);
        const height = THICKNESS[bars] * em;
        const area = { x, y: middle - height / 2, width: lengthOf(cell, index), height };
        return rect(area, { fill: "gauge" });
      }),
  };
}
