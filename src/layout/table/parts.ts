import { sum } from "d3-array";
import { at, wholeNumbers } from "../../base/lists.ts";
import { type SetTable, withColumns } from "../../content/typeset.ts";
import { type Box, gap, separated, stack } from "../box.ts";
import { abreast, type Strip, whole } from "../strip.ts";
import type { TableStyle } from "../style.ts";
import { type Needs, needsOf } from "./columns.ts";
import { type Noted, noted } from "./notes.ts";
import { tableStrip } from "./table.ts";
import { type Columns, fitColumns } from "./widths.ts";

/** The flaw of a table that had to be split, and of one with notes under its rows. */
export const SPLIT = 2;
const NOTED = 0.4;
const CROWDED = 0.25;
/** The fewest rows that are worth a column, and worth one in which some of them wrap. */
const LEAST_ROWS = { abreast: 7, wrapping: 16 };

/** Measures the cells once, for setting the table at any width, in several parts if need be. */
export function tableAt(table: SetTable, style: TableStyle): (width: number) => Box | undefined {
  const em = style.figure;
  const needs = needsOf(table, style);
  return (width) => {
    const set = noted(table, needs, style, width);
    const columns = fitColumns(set.needs, table.shaded, em, width);
    if (!columns) return split(set, style, width);
    if (set.notes.length === 0) return inColumns(table, needs, style, width);
    const flawed = { ...columns, flaw: columns.flaw + NOTED };
    return whole(tableStrip(set.table, set.notes, flawed, style, width));
  };
}

/** A long, narrow table runs down several columns, each under its own header. */
function inColumns(
  table: SetTable,
  needs: readonly Needs[],
  style: TableStyle,
  width: number,
): Box | undefined {
  const em = style.figure;
  const gutter = em * 1.4;
  const natural = sum(needs, ({ ways: [even] }) => even + em * 1.3);
  const rows =
    table.writeIn || table.rows.some(({ cells }) => cells[0]?.ditto) ? 0 : table.rows.length;
  const roomy = Math.max(
    1,
    Math.floor(Math.min((width + gutter) / (natural + gutter), rows / LEAST_ROWS.abreast)),
  );
  // A few long rows should not cost a whole column, so further ones are tried for as long as they save height.
  let best: Box | undefined;
  for (let count = roomy; count === roomy || count * LEAST_ROWS.wrapping <= rows; count++) {
    const pitch = (width + gutter) / count;
    const own = count > 1 ? pitch - gutter : width;
    const columns = fitColumns(needs, table.shaded, em, own);
    if (!columns || (best && columns.flaw > 2 * CROWDED)) break;
    const strip = tableStrip(table, [], columns, style, own);
    const box = whole(count > 1 ? abreast(strip, count, pitch) : strip);
    if (best && box.least > best.least * 0.97) break;
    best = box;
  }
  return best;
}

/** A table too wide for its measure is set as several, each repeating the columns that name the rows. */
function split({ table, needs, notes }: Noted, style: TableStyle, width: number): Box | undefined {
  const stubs = wholeNumbers(0, Math.max(1, table.stubs) - 1);
  const others = wholeNumbers(stubs.length, needs.length - 1);
  const fit = (group: readonly number[], room: number): Columns | undefined =>
    fitColumns(
      [...stubs, ...group].map((index) => at(needs, index)),
      table.shaded,
      style.figure,
      room,
    );
  const pack = (room: number, tolerated: number): number[][] | undefined => {
    const suits = (group: number[]): boolean => (fit(group, room)?.flaw ?? Infinity) < tolerated;
    const groups: number[][] = [];
    for (const index of others) {
      const last = groups.at(-1);
      if (last && suits([...last, index])) last.push(index);
      else if (fit([index], room)) groups.push([index]);
      else return undefined;
    }
    return groups;
  };
  // One more part is better than crowded ones.
  const fewest = pack(width, Infinity);
  if (!fewest?.length) return undefined;
  const roomy = pack(width, CROWDED) ?? fewest;
  const tolerated = roomy.length <= fewest.length + 1 ? CROWDED : Infinity;
  let groups = tolerated === CROWDED ? roomy : fewest;
  // Packing into less room evens the parts out, for as long as it makes no more of them.
  for (let room = width * 0.94; room > width / 2; room *= 0.94) {
    const tighter = pack(room, tolerated);
    if (tighter?.length !== groups.length) break;
    groups = tighter;
  }
  const strips = groups.flatMap((group, index): Strip[] => {
    const columns = fit(group, width);
    const part = withColumns(table, [...stubs, ...group]);
    const last = index === groups.length - 1;
    return columns ? [tableStrip(part, last ? notes : [], columns, style, width)] : [];
  });
  return whole({
    pieces: at(strips, 0).pieces.map(({ held }, row) => ({
      held,
      height: sum(strips, ({ pieces }) => at(pieces, row).height),
    })),
    part(from, to) {
      const boxes = strips.map((strip) => strip.part(from, to));
      return {
        ...stack(separated(boxes, gap(style.figure * 0.8))),
        flaw: SPLIT + (boxes.length - 2) * 0.15 + (stack(boxes).flaw ?? 0),
      };
    },
  });
}
