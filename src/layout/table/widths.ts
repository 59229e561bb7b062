import { max, sum } from "d3-array";
import { at } from "../../base/lists.ts";
import type { Needs } from "./columns.ts";

/** In ems of the table's figures. */
const EDGE = 0.4;
const GUTTER = { least: 0.62, good: 1, most: 3.2 };
/** Where text starts after a number or a short key, the two must neither run together nor drift apart. */
const AFTER_NUMBER = { least: 1.25, most: 1.8 };
/** A column this wide reads well, however long its text. */
const GOOD_LINE = 22;
/** Text up to this long is a name or a phrase, which is better not broken. */
const NAME = 8.5;
/** The flaw of a word that is cut in two, with no hyphen. */
const BROKEN_WORD = 3;
const TOLERANCE = 0.01;

export interface Columns {
  /** Where each column's content starts, and how wide it is. */
  starts: number[];
  widths: number[];
  gutter: number;
  flaw: number;
}

/**
 * Shares room among columns that must wrap, by the square root of their text's usual length. So
 * sentences get the most, and a short name stays on one line.
 */
function wrapped(needs: readonly Needs[], room: number, em: number): number[] {
  const longest = Math.sqrt(max(needs, ({ usual }) => usual) ?? 0);
  const widthsAt = (level: number): number[] =>
    needs.map(({ ways: [, , whole, word], usual, share }) => {
      const fair = level * (share ? whole : Math.sqrt(usual));
      return Math.min(whole, Math.max(word, fair, Math.min(level * longest, NAME * em)));
    });
  let [low, high] = [0, room];
  for (let step = 0; step < 24; step++) {
    const level = (low + high) / 2;
    if (sum(widthsAt(level)) <= room) low = level;
    else high = level;
  }
  return widthsAt(low);
}

/** A width that was asked for gives way only when the other columns are at their tightest. */
function asAsked(need: Needs, room: number): Needs {
  if (!need.share) return need;
  const word = need.ways[3];
  const asked = Math.max(word, need.share * room);
  return { ...need, ways: [asked, asked, asked, word] };
}

/** Breaks a long word only if the table fits in no other way, and counts that against this width. */
export function fitColumns(
  needs: readonly Needs[],
  shaded: boolean,
  em: number,
  width: number,
): Columns | undefined {
  const roomier = needs.map((need) => ({
    ...need,
    // Each of the ways keeps its place.
    ways: need.ways.map((way) => Math.max(way, need.unbroken)) as Needs["ways"],
  }));
  const whole = fitted(roomier, shaded, em, width);
  if (whole || needs.every(({ ways, unbroken }) => unbroken <= ways[3])) return whole;
  const broken = fitted(needs, shaded, em, width);
  return broken && { ...broken, flaw: broken.flaw + BROKEN_WORD };
}

/** Takes the roomiest setting that fits, and shares what is left among the gutters. */
function fitted(
  measured: readonly Needs[],
  shaded: boolean,
  em: number,
  width: number,
): Columns | undefined {
  // A tinted last column keeps half a gutter, so that its cells are as wide as the others.
  const gutters = Math.max(1, measured.length - 1 + (shaded ? 0.5 : 0));
  const inner = width - EDGE * em * (shaded ? 1 : 2);
  const afterNumber = measured.map(({ align, usual }, index) => {
    const last = measured[index - 1];
    return align === "left" && !!last && (last.align === "right" || last.ways[1] < usual / 2);
  });
  const facing = sum(afterNumber, Number);
  const roomWith = (gutter: number): number =>
    inner - ((gutters - facing) * gutter + facing * Math.max(gutter, AFTER_NUMBER.least)) * em;
  const room = roomWith(GUTTER.good);
  const needs = measured.map((need) => asAsked(need, room));
  const totals = [0, 1, 2, 3].map((way) => sum(needs, ({ ways }) => at(ways, way)));
  const way = totals.findIndex(
    (total, index) => total <= roomWith(index ? GUTTER.least : GUTTER.good) + TOLERANCE,
  );
  if (way < 0) return undefined;

  // What a tighter way leaves over, beyond good gutters, goes back towards the roomier one.
  const spare = Math.max(0, room - at(totals, way));
  const regained = way && spare && spare / (at(totals, way - 1) - at(totals, way));
  // Beside a column of a set width, the others take up the slack.
  const free = needs.filter(({ share }) => !share).length;
  const slack = way === 0 && free < needs.length ? spare / free : 0;
  const set =
    way === 3
      ? wrapped(needs, room, em)
      : needs.map(
          ({ ways, share }) =>
            at(ways, way) + regained * (at(ways, way - 1) - at(ways, way)) + (share ? 0 : slack),
        );

  const left = inner - sum(set);
  const even = left / gutters;
  const held = Math.min(Math.max(even, AFTER_NUMBER.least * em), AFTER_NUMBER.most * em);
  const gutter =
    even < held && gutters > facing ? (left - facing * held) / (gutters - facing) : even;
  const before = afterNumber.map((after, index) => (index ? (after ? held : gutter) : EDGE * em));
  // Text that keeps close to its number gets the rest of that gutter.
  const widths = set.map(
    (each, index) => each + (afterNumber[index] ? Math.max(0, even - held) : 0),
  );
  const starts = widths.map(
    (_, index) => sum(widths.slice(0, index)) + sum(before.slice(0, index + 1)),
  );

  const loose = (Math.max(0, gutter - GUTTER.most * em) * gutters) / width;
  const cramped = Math.max(0, GUTTER.good + 0.2 - gutter / em);
  const wanted = needs.map(({ ways: [, , whole, word] }) =>
    Math.max(word, Math.min(whole, GOOD_LINE * em)),
  );
  const lacking = sum(wanted, (each, index) => Math.max(0, each - at(widths, index)));
  const pinched = lacking && lacking / Math.max(lacking, sum(wanted) - at(totals, 3));
  const broken = needs.some(({ usual }, index) => usual < NAME * em && at(widths, index) < usual);
  const tight = way === 3 ? 0.04 + pinched ** 2 * 0.8 + (broken ? 0.3 : 0) : way * 0.03;
  return { starts, widths, gutter, flaw: loose * (0.15 + loose) + cramped * 0.3 + tight };
}
