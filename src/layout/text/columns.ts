import { longestOf, wholeNumbers } from "../../base/lists.ts";
import type { Rich } from "../../base/rich.ts";
import {
  type Box,
  boxOf,
  gap,
  heightAt,
  inset,
  separated,
  stack,
  stretchFor,
  tallestOf,
  withRole,
} from "../box.ts";
import type { Pen } from "./line.ts";
import { extentOf, paragraph } from "./paragraph.ts";

/** In ems. An entry longer than `widest` wraps, so that one alone cannot leave a single column. */
const COLUMN = { gutter: 1.2, narrowest: 2, widest: 16 };

/** Entries in as many columns as fit, reading down. */
export function columnsBox(entries: readonly Rich[], pen: Pen, width: number): Box {
  const { size } = pen;
  const gutter = size * COLUMN.gutter;
  const longest = longestOf(entries, (entry) => extentOf(entry, pen).whole);
  const needed = Math.min(size * COLUMN.widest, Math.max(size * COLUMN.narrowest, longest));
  const rows = Math.ceil(
    entries.length / Math.max(1, Math.floor((width + gutter) / (needed + gutter))),
  );
  const count = Math.ceil(entries.length / rows);
  const pitch = (width + gutter) / count;
  const columns = wholeNumbers(0, count - 1).map((column) => {
    const items = entries
      .slice(column * rows, (column + 1) * rows)
      .map((entry) =>
        withRole("item", withRole("item body", paragraph(entry, pen, pitch - gutter))),
      );
    return inset(column * pitch, stack(separated(items, gap(0, size * 0.12, size * 0.45))));
  });
  const heights = tallestOf(columns);
  // All are stretched alike, so that a short last column keeps in line with the others.
  const box = boxOf(heights, (height) =>
    columns.flatMap((column) => column.draw(heightAt(column, stretchFor(heights, height)))),
  );
  return withRole("list", box);
}
