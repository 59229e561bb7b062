import { at, wholeNumbers } from "../../base/lists.ts";
import { type Rich, textOf } from "../../base/rich.ts";
import type { SetCell } from "../../content/typeset.ts";
import type { Ink } from "../../theme/inks.ts";
import { type Box, gap, type Heights, heightAt, stretchFor, totalOf } from "../box.ts";
import { drawRule, thicknessOf } from "../marks.ts";
import { type Area, moved, type Node, rect, rule, tagged } from "../scene.ts";
import type { Strip } from "../strip.ts";
import { lineHeight, setLines } from "../text/line.ts";
import { barsOf } from "./bars.ts";
import { cellPen } from "./columns.ts";
import { drawDice } from "./dice.ts";
import { guidesOf } from "./guides.ts";
import { edgeOf, headOf } from "./head.ts";
import { PADDING, type RowSetter, type SetRow, times } from "./rows.ts";
import type { Columns } from "./widths.ts";

const TINTS: (Ink | undefined)[] = [undefined, "tint1", "tint2", "tint3"];
/** Tints run under what is painted next, so that no viewer shows a seam between two cells. */
const OVERLAP = 0.5;
const NOTE_INDENT = 1;
/** A blank row's height in ems, and how many a table has at least, at best and at most. */
const BLANK_ROW = 1.7;
const BLANK_ROWS: Heights = { least: 2, best: 4, most: 27 };

/** Sets each row once, so that every part of the table has the same columns. */
export function tableStrip(
  setter: RowSetter,
  notes: readonly Rich[][],
  fitted: Columns,
  width: number,
): Strip {
  const { table, style, notePen } = setter;
  const bars = barsOf(table, fitted, style);
  const { columns } = bars;
  const em = style.figure;
  const [heavy, light] = [em / 12, Math.max(0.35, em / 28)];
  const head = headOf(table, columns, style);
  const { dress } = style;
  const [over, under] = [thicknessOf(dress.top, em), thicknessOf(dress.bottom, em)];
  const top = over + head.height;
  const { hasBand, between } = guidesOf(table, dress);
  const dieSizes = setter.dieSizesIn(columns.widths);
  const noteStart = at(columns.starts, 0) + NOTE_INDENT * em;
  const noteWidth = width - noteStart - at(columns.starts, 0);

  const room = { widths: columns.widths, dice: dieSizes, notes: noteWidth };
  const all = table.rows.map((_, index) => setter.row(index, room, notes[index]));

  const cellArea = (index: number, y: number, height: number): Area => {
    const x = index && at(columns.starts, index) - columns.gutter / 2;
    const next = columns.starts[index + 1];
    return { x, y, width: (next === undefined ? width : next - columns.gutter / 2) - x, height };
  };
  // Tints mark that edge already.
  const stubEdge = table.shaded ? undefined : edgeAfter(table.stubs, fitted, em);
  const lettering = { ...style, words: table.words };
  const drawCell = (cell: SetCell, lines: Rich[], index: number, middle: number): Node => {
    const x = edgeOf(table, columns, index) + bars.indent(cell, index);
    const { align } = at(table.columns, index);
    const size = at(dieSizes, index);
    const content = cell.dice
      ? [
          tagged("figure", [moved(x, middle - size / 2, drawDice(cell.dice, size, lettering))], {
            alt: textOf(cell.text),
          }),
        ]
      : setLines(lines, cellPen(table, index, cell, style), x, middle, align);
    return tagged(index < table.stubs && content.length > 0 ? "row header" : "cell", content);
  };
  const drawRow = (row: SetRow, y: number, height: number): Node[] => {
    const middle = y + (height - row.notes.length * lineHeight(notePen)) / 2;
    const cells = row.cells.map((cell, index) =>
      drawCell(cell, at(row.lines, index), index, middle),
    );
    if (row.notes.length === 0) return [tagged("row", cells)];
    const below = row.notes.length * lineHeight(notePen);
    const padding = height - row.best + PADDING.best * em;
    const text = setLines(row.notes, notePen, noteStart, y + height - (padding + below) / 2);
    return [tagged("row", cells), tagged("row", [tagged("cell", text, { span: cells.length })])];
  };
  const writingLines = (y: number, height: number): Node[] => {
    const count = Math.floor(height / (BLANK_ROW * em) + 0.15);
    return wholeNumbers(0, count - 1).flatMap((row) =>
      table.columns.map((_, index) => {
        const { x, width: length } = cellArea(index, 0, 0);
        const space = row && em * 0.2;
        return rule(x + space, y + (row * height) / count, length - 2 * space, light, "quiet");
      }),
    );
  };

  const part = (from: number, to: number): Box => {
    // A part's first row has nothing above it to repeat.
    const rows = all.slice(from, to);
    if (rows[0]?.cells.some(({ ditto }) => ditto)) rows[0] = setter.inFull(from, room, notes[from]);
    const isBanded = (index: number): boolean => index < rows.length && hasBand(index, from);
    const blanks = times(
      { ...BLANK_ROWS, most: Math.max(8, BLANK_ROWS.most - rows.length * 1.2) },
      table.writeIn && to === all.length ? BLANK_ROW * em : 0,
    );
    const total = totalOf([gap(top + under), ...rows, blanks]);
    const draw = (height: number): Node[] => {
      const stretch = stretchFor(total, height);
      const [grounds, marks, body]: [Node[], Node[], Node[]] = [[], [], []];
      let y = top;
      for (const [index, row] of rows.entries()) {
        const { cells } = row;
        const area = { x: 0, y, width, height: heightAt(row, stretch) };
        const areas = cells.map((_, column) => cellArea(column, y, area.height));
        const seam = isBanded(index + 1) ? OVERLAP : 0;
        if (isBanded(index))
          grounds.push(rect({ ...area, height: area.height + seam }, { fill: "band" }));
        if (at(table.rows, from + index).summary && dress.summary)
          grounds.push(rect(area, { fill: dress.summary }));
        if (index > 0) marks.push(...drawRule(between, em, 0, y, { width }));
        grounds.push(...shadesOf(cells, areas, index < rows.length - 1));
        for (const marked of areas.filter((_, column) => cells[column]?.marked)) {
          marks.push(rect(inset(marked, heavy / 2), { stroke: "warm", strokeWidth: heavy }));
        }
        marks.push(
          ...bars.draw(cells, y + (area.height - row.notes.length * lineHeight(notePen)) / 2),
        );
        if (at(table.rows, from + index).summary) marks.push(rule(0, y, width, light));
        body.push(...drawRow(row, y, area.height));
        y += area.height;
      }
      const blank = heightAt(blanks, stretch);
      const rules = [
        ...drawRule(dress.top, em, 0, over / 2, { width }),
        ...drawRule(dress.head.rule, em, 0, top, { width }),
        ...(stubEdge
          ? drawRule(dress.stub.rule, em, stubEdge, top, { height: y + blank - top })
          : []),
        ...drawRule(dress.bottom, em, 0, y + blank + under / 2, { width }),
      ];
      const { ground } = dress.head;
      return [
        tagged("decoration", [
          ...(ground ? [rect({ x: 0, y: 0, width, height: top }, { fill: ground })] : []),
          ...grounds,
          ...writingLines(y, blank),
          ...rules,
          moved(0, over, head.rules()),
          ...marks,
        ]),
        tagged("table", [moved(0, over, head.rows()), ...body]),
      ];
    };
    return { ...total, flaw: columns.flaw, draw };
  };

  // A group of rows, such as one character's, stays together, and no end row stands alone.
  const pieces = all.map(({ best, cells }, index) => ({
    height: best,
    held: !!cells[0]?.ditto || index === 1 || index === all.length - 1,
  }));
  return { pieces, part };
}

/** Where a rule after the first few columns stands, if there are others. */
function edgeAfter(count: number, { starts, widths }: Columns, em: number): number | undefined {
  const next = starts[count];
  if (count === 0 || next === undefined) return undefined;
  const end = at(starts, count - 1) + at(widths, count - 1);
  return end + Math.min((next - end) / 2, 0.7 * em);
}

function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

function shadesOf(cells: readonly SetCell[], areas: readonly Area[], hasRowBelow: boolean): Node[] {
  const runs: { area: Area; fill: Ink | undefined }[] = [];
  for (const [index, { shade = 0 }] of cells.entries()) {
    const [last, area, fill] = [runs.at(-1), at(areas, index), TINTS[shade]];
    if (last && last.fill === fill) last.area.width += area.width;
    else runs.push({ area: { ...area }, fill });
  }
  return runs.flatMap(({ area, fill }, index) => {
    const width = area.width + (runs[index + 1]?.fill ? OVERLAP : 0);
    return fill
      ? rect({ ...area, width, height: area.height + (hasRowBelow ? OVERLAP : 0) }, { fill })
      : [];
  });
}
