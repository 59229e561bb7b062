import { maxIndex } from "d3-array";
import { at, wholeNumbers } from "../../base/lists.ts";
import type { Rich } from "../../base/rich.ts";
import { type SetTable, withColumns } from "../../content/typeset.ts";
import { sayRich } from "../../locale/say.ts";
import type { TableStyle } from "../style.ts";
import { type Needs, needsOf } from "./columns.ts";
import { fitColumns } from "./widths.ts";

/** In ems. Text that is usually longer than this is a sentence, and reads badly in less room. */
const SENTENCE = 13;
/** A sentence moves under its row only if that makes its lines this many times as long. */
const GAIN = 2.2;

/** A table, less any columns that became notes under their rows. */
export interface Noted {
  table: SetTable;
  needs: readonly Needs[];
  /** For each row, if any has them. */
  notes: Rich[][];
}

/** The columns to keep. While a column of sentences is starved of room, the longest leaves. */
function keptOf(table: SetTable, needs: readonly Needs[], em: number, width: number): number[] {
  const kept = wholeNumbers(0, needs.length - 1);
  const starved = Math.min(SENTENCE * em, width / GAIN);
  while (kept.length > 2) {
    const left = kept.map((index) => at(needs, index));
    const lengths = left.map(({ usual, share }, index) =>
      index >= Math.max(1, table.stubs) && !share && usual > SENTENCE * em ? usual : 0,
    );
    if (!lengths.some(Boolean)) break;
    const widths = fitColumns(left, table.shaded, em, width)?.widths ?? [];
    if (!lengths.some((length, index) => length && (widths[index] ?? 0) < starved)) break;
    kept.splice(maxIndex(lengths), 1);
  }
  return kept;
}

/** Sentences that have no room beside their row go under it, as in a rulebook's list of weapons. */
export function noted(
  table: SetTable,
  needs: readonly Needs[],
  style: TableStyle,
  width: number,
): Noted {
  const kept = keptOf(table, needs, style.figure, width);
  if (kept.length === needs.length) return { table, needs, notes: [] };
  const notes = table.rows.map(({ cells }) =>
    cells.flatMap(({ text }, index) => {
      if (kept.includes(index) || text.length === 0) return [];
      const { header } = at(table.columns, index);
      const heading = [{ text: header, strong: false, italic: true }];
      return [header ? sayRich(table.words, "table.note", { heading, text }) : text];
    }),
  );
  // The first column is set as a stub, in bold, so that each entry is easy to find among the notes.
  const rest = { ...withColumns(table, kept), stubs: Math.max(1, table.stubs) };
  return { table: rest, needs: needsOf(rest, style), notes };
}
