import { at, longestOf, remember, sumOf, wholeNumbers } from "../../base/lists.ts";
import type { Measured } from "../block.ts";
import { type Box, boxOf, gap, type Heights, separated, stack, stretchFor } from "../box.ts";
import { moved, type Node } from "../scene.ts";

/** Columns are whole numbers of these parts of the width. */
const PARTS = 24;
const NARROWEST = 4;
/** The cost of a fully squeezed or stretched block, where blank paper costs 1. */
const STRAIN = { squeezed: 0.15, stretched: 0.1 };
/** A band of more blocks than this is tried only in columns of about one width and height. */
export const FEW = 5;
/** How far apart, in ems, the blocks of a column may stand for it to end level with the others. */
const WIDEST_SPACE = 3.5;

/** Blocks one under another, in a column. */
interface Pile {
  width: number;
  blocks: Box[];
  box: Box;
  /** A chart yields to the text beside it, so a band is at ease near its stiffest column's height. */
  stiffness: number;
}

/** The room between one block and the next under it. */
export const spaceFor = (em: number): Box => gap(em * 0.7, em * 1.1, em * 1.7);

/** Every way to cut `total` into `count` whole parts of at least `least`. */
function cuts(total: number, count: number, least: number): number[][] {
  if (count === 1) return total >= least ? [[total]] : [];
  return wholeNumbers(least, total - least).flatMap((first) =>
    cuts(total - first, count - 1, least).map((rest) => [first, ...rest]),
  );
}

/** Those of fewer columns come first. */
const WIDTHS = [...cuts(PARTS, 2, NARROWEST), ...cuts(PARTS, 3, NARROWEST), [6, 6, 6, 6]];
const FULL_WIDTH = [[PARTS]];
const NEAR_EVEN = WIDTHS.filter((parts) => Math.max(...parts) <= 1.5 * Math.min(...parts));

const NO_WAYS: readonly Pile[][] = [];

function piled(blocks: Box[], width: number, space: Box): Pile {
  const box = stack(separated(blocks, space));
  return { width, blocks, box, stiffness: 1 / (box.most - box.least + 20) };
}

/** A column that cannot stretch to the band's height spreads its blocks, to end level. */
function drawColumn({ blocks, box }: Pile, height: number, em: number): Node[] {
  if (height <= box.most || blocks.length === 1) return box.draw(Math.min(height, box.most));
  const more = (height - box.most) / (blocks.length - 1);
  const spread = stack(
    separated(blocks, gap(Math.min(spaceFor(em).most + more, WIDEST_SPACE * em))),
  );
  return spread.draw(spread.most);
}

function costOf(box: Box, height: number): number {
  const stretch = stretchFor(box, height);
  const strain = stretch ** 2 * (stretch < 0 ? STRAIN.squeezed : STRAIN.stretched);
  const blank = Math.max(0, height - box.most) + (box.blank?.(height) ?? 0);
  return Math.min(height, box.most) * (strain + box.flaw) + blank;
}

/** Blocks in columns side by side, across the whole width. The search makes thousands. */
export class Band implements Heights {
  readonly least: number;
  readonly best: number;
  readonly most: number;
  /** Where each column after the first starts. */
  readonly edges: readonly number[];
  /** Columns of one width are the likeliest to line up with others. */
  readonly even: boolean;
  /** How many it holds. */
  readonly blocks: number;
  private readonly columns: readonly Pile[];
  private readonly em: number;

  constructor(columns: readonly Pile[], edges: readonly number[], em: number) {
    let least = 0;
    let most = 0;
    let limit = Infinity;
    let weighted = 0;
    let stiffness = 0;
    this.even = true;
    this.blocks = 0;
    for (let index = 0; index < columns.length; index++) {
      const column = columns[index] as Pile;
      const { box } = column;
      least = Math.max(least, box.least);
      most = Math.max(most, box.most);
      limit = Math.min(limit, box.most * 1.15);
      weighted += box.best * column.stiffness;
      stiffness += column.stiffness;
      this.even &&= column.width === columns[0]?.width;
      this.blocks += column.blocks.length;
    }
    this.least = least;
    this.best = Math.max(least, weighted / stiffness);
    this.most = Math.max(this.best, Math.min(most, limit));
    this.edges = edges;
    this.columns = columns;
    this.em = em;
  }

  /** How bad it looks at this height, in points of blank full-width paper. */
  cost(height: number): number {
    let cost = 0;
    let across = 0;
    for (let index = 0; index < this.columns.length; index++) {
      const { box, width } = this.columns[index] as Pile;
      cost += costOf(box, height) * width;
      across += width;
    }
    return cost / across + (this.even ? 0 : height * 0.01);
  }

  get box(): Box {
    return boxOf(this, (height) =>
      this.columns.map((column, index) =>
        moved(this.edges[index - 1] ?? 0, 0, drawColumn(column, height, this.em)),
      ),
    );
  }
}

/** The ways to set `count` blocks, from `first` on, as one band no taller than `room`. */
export type Bands = (first: number, count: number, room: number) => Band[];

export function bandsOf(blocks: readonly Measured[], width: number, em: number): Bands {
  const gutter = em * 1.6;
  const space = spaceFor(em);
  const widthOf = (parts: number): number => width - ((width + gutter) * (PARTS - parts)) / PARTS;

  const piles = new Map<number, Pile | null>();
  const pileOf = (first: number, count: number, parts: number): Pile | null => {
    const key = (first * (blocks.length + 1) + count) * PARTS + parts;
    const known = piles.get(key);
    if (known !== undefined) return known;
    const above = count > 1 ? pileOf(first, count - 1, parts)?.blocks : [];
    const last = above && at(blocks, first + count - 1)(widthOf(parts));
    const own = above && last && [...above, last];
    const pile = own ? piled(own, widthOf(parts), space) : null;
    piles.set(key, pile);
    return pile;
  };

  /** Every way to deal blocks to columns of these widths, from `column` on. With `level`, only the most level. */
  const deal = (
    first: number,
    count: number,
    parts: readonly number[],
    column: number,
    room: number,
    level: boolean,
  ): readonly Pile[][] => {
    const others = parts.length - column - 1;
    let ways = NO_WAYS;
    let limit = room;
    for (let taken = others > 0 ? 1 : count; taken <= count - others; taken++) {
      const pile = pileOf(first, taken, at(parts, column));
      if (!pile || pile.box.least > limit) break;
      if (others === 0) return [[pile]];
      const rests = deal(first + taken, count - taken, parts, column + 1, limit, level);
      if (rests.length === 0) continue;
      const more = rests.map((rest) => [pile, ...rest]);
      ways = level ? more : ways.concat(more);
      if (level) limit = longestOf(at(ways, 0), ({ box }) => box.least);
    }
    return ways;
  };

  const edges = new Map<readonly number[], number[]>();
  const edgesOf = (parts: readonly number[]): number[] =>
    remember(edges, parts, () =>
      parts.slice(1).map((_, index) => widthOf(sumOf(parts.slice(0, index + 1), Number)) + gutter),
    );

  return (first, count, room) => {
    const bands: Band[] = [];
    // Blocks stacked at full width are bands of their own.
    const all = count === 1 ? FULL_WIDTH : count > FEW ? NEAR_EVEN : WIDTHS;
    for (let index = 0; index < all.length && at(all, index).length <= count; index++) {
      const parts = at(all, index);
      const ways = deal(first, count, parts, 0, room, count > FEW);
      if (ways.length > 0) bands.push(...ways.map((way) => new Band(way, edgesOf(parts), em)));
    }
    return bands;
  };
}
