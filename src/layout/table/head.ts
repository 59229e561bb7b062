import { at, longestOf } from "../../base/lists.ts";
import { type SetTable, spannersOf } from "../../content/typeset.ts";
import { type Node, rule, tagged } from "../scene.ts";
import type { TableStyle } from "../style.ts";
import { lineHeight, SHARE_BEFORE, setLines } from "../text/line.ts";
import { wrap } from "../text/paragraph.ts";
import { headerPen } from "./columns.ts";
import type { Columns } from "./widths.ts";

export interface Head {
  height: number;
  rows(): Node[];
  rules(): Node[];
}

/** Where a column's text is anchored. */
export function edgeOf(table: SetTable, { starts, widths }: Columns, index: number): number {
  return at(starts, index) + SHARE_BEFORE[at(table.columns, index).align] * at(widths, index);
}

/** A table's spanners and column headers. Each sits at the foot of its row. */
export function headOf(table: SetTable, columns: Columns, style: TableStyle): Head {
  const pen = headerPen(style);
  const line = lineHeight(pen);
  const padding = pen.size * 0.24;
  const spanners = spannersOf(table.columns).map(({ label = "", first, count }) => {
    const x = at(columns.starts, first);
    const width = at(columns.starts, first + count - 1) + at(columns.widths, first + count - 1) - x;
    return { x, width, count, lines: wrap(label, pen, width) };
  });
  const headers = table.columns.map(({ header }, index) =>
    wrap(header, pen, at(columns.widths, index)),
  );
  const spannerLines = longestOf(spanners, ({ lines }) => lines.length);
  const spannerFoot = spannerLines && padding + spannerLines * line;
  const foot = spannerFoot + padding + longestOf(headers, (lines) => lines.length) * line;

  const spannerRow = (): Node[] =>
    spanners.map(({ x, width, count, lines }) => {
      const text = setLines(
        lines,
        pen,
        x + width / 2,
        spannerFoot - (lines.length * line) / 2,
        "centre",
      );
      return tagged("column header", text, { span: count });
    });
  const headerRow = (): Node[] =>
    headers.map((lines, index) => {
      const middle = foot - (lines.length * line) / 2;
      const { align } = at(table.columns, index);
      return tagged(
        "column header",
        setLines(lines, pen, edgeOf(table, columns, index), middle, align),
      );
    });
  return {
    height: foot + padding,
    rows: () =>
      [...(spannerLines ? [spannerRow()] : []), headerRow()].map((cells) => tagged("row", cells)),
    rules: () =>
      spanners.flatMap(({ x, width, lines }) =>
        lines.length > 0
          ? rule(
              x,
              spannerFoot + padding * 0.55,
              width,
              0.35,
              pen.ink === "onPlate" ? pen.ink : "quiet",
            )
          : [],
      ),
  };
}
