import { at, sumOf } from "../../base/lists.ts";
import type { Measured } from "../block.ts";
import { type Box, type Heights, heightAt, separated, stack, stretchFor } from "../box.ts";
import { type Band, bandsOf, FEW, spaceFor } from "./bands.ts";

/** How many ways of setting the same blocks side by side are carried into the search. */
const RIVALS = 3;
/** How many ways of setting the blocks so far are carried on to the next. */
const BEAM = 12;
const STAGGER = 0.07;
/** Columns of many blocks look best running to the foot of the page, with no band under them. */
const CUT_SHORT = 0.04;

export interface Arrangement {
  box: Box;
  /** How bad it looks: 0 is perfect, and 1 is a blank page. */
  cost: number;
}

const within = (some: readonly number[], all: readonly number[]): boolean =>
  some.every((x) => all.includes(x));

/** Whether one band's columns fail to line up with those of the band above. */
const staggered = ({ edges }: Band, above: Band): boolean =>
  !within(edges, above.edges) && !within(above.edges, edges);

/** Bands one under another: a way to set the first blocks. Its heights include the space between them. */
interface Start extends Heights {
  bands: readonly Band[];
  /** What it costs at any height. */
  staggers: number;
  cutsShort: number;
}

const NO_BANDS: Start = { least: 0, best: 0, most: 0, bands: [], staggers: 0, cutsShort: 0 };

function extended(start: Start, band: Band, space: Heights): Start {
  const above = start.bands.at(-1);
  const between = above ? space : NO_BANDS;
  return {
    least: start.least + between.least + band.least,
    best: start.best + between.best + band.best,
    most: start.most + between.most + band.most,
    bands: [...start.bands, band],
    staggers: start.staggers + Number(!!above && staggered(band, above)),
    cutsShort: start.cutsShort + Number(!!above && above.blocks > FEW),
  };
}

/** How bad a start looks in some of a page's height. */
function costOf(start: Start, room: number, height: number): number {
  const stretch = stretchFor(start, room);
  const misfit = Math.max(0, room - start.most, start.least - room);
  const strain = sumOf(start.bands, (band) => band.cost(heightAt(band, stretch)));
  return (strain + misfit) / height + start.staggers * STAGGER + start.cutsShort * CUT_SHORT;
}

/** The few of the lowest score, in order. It is much quicker than sorting them all. */
function leading<T>(all: readonly T[], most: number, scoreOf: (each: T) => number): T[] {
  const leaders: T[] = [];
  const scores: number[] = [];
  for (let index = 0; index < all.length; index++) {
    const each = all[index] as T;
    const score = scoreOf(each);
    let place = scores.length;
    while (place > 0 && score < (scores[place - 1] as number)) place--;
    if (place >= most) continue;
    leaders.splice(place, 0, each);
    scores.splice(place, 0, score);
  }
  return leaders.slice(0, most);
}

const leastOf = ({ least }: Heights): number => least;

const rivalsOf = (bands: readonly Band[], height: number): Iterable<Band> =>
  bands.length < 2
    ? bands
    : new Set([
        ...leading(bands, RIVALS, (band) => band.cost(Math.min(height, band.best)) / band.best),
        ...bands.filter((band) => band.even),
        ...leading(bands, 1, leastOf),
        ...leading(bands, 1, (band) => band.cost(height)),
      ]);

/** Whether blocks can be set on an area at all. If they can, `arrange` finds a way. */
export function canArrange(
  blocks: readonly Measured[],
  width: number,
  height: number,
  em: number,
): boolean {
  const bands = bandsOf(blocks, width, em);
  const space = spaceFor(em).least;
  // The least height in which each number of the first blocks can be set.
  const used = [-space, ...blocks.map(() => Infinity)];
  for (let first = 0; first < blocks.length; first++) {
    if (at(used, first) > height) continue;
    for (let end = blocks.length; end > first; end--) {
      for (const band of bands(first, end - first, height - at(used, first) - space))
        used[end] = Math.min(at(used, end), at(used, first) + space + band.least);
      if (at(used, -1) <= height) return true;
    }
  }
  return blocks.length === 0;
}

/**
 * Sets blocks in reading order on an area, as bands of columns, in the way that wastes and strains
 * least. It is a beam search: after each block only the most promising starts go on, and the
 * shortest, so the work grows with the square of the number of blocks.
 */
export function arrange(
  blocks: readonly Measured[],
  width: number,
  height: number,
  em: number,
): Arrangement | undefined {
  const bands = bandsOf(blocks, width, em);
  const space = spaceFor(em);
  // A start is judged in its fair share of the height, by how much paper each block takes.
  const areas = blocks.map((block) => {
    const half = block(width / 2);
    return half ? half.best / 2 : (block(width)?.best ?? 0);
  });

  const starts: Start[][] = [[NO_BANDS], ...blocks.map(() => [])];
  for (const first of blocks.keys()) {
    const room = (height * sumOf(areas.slice(0, first), Number)) / sumOf(areas, Number);
    const all = at(starts, first);
    const [shortest] = leading(all, 1, leastOf);
    if (!shortest) continue;
    const left = first ? height - shortest.least - space.least : height;
    const beam = new Set([shortest, ...leading(all, BEAM, (start) => costOf(start, room, height))]);
    for (let end = first + 1; end <= blocks.length; end++) {
      for (const band of rivalsOf(bands(first, end - first, left), height)) {
        for (const start of beam) {
          const longer = extended(start, band, space);
          if (longer.least <= height) at(starts, end).push(longer);
        }
      }
    }
  }
  const [best] = leading(at(starts, -1), 1, (start) => costOf(start, height, height));
  if (!best) return undefined;
  const boxes = best.bands.map(({ box }) => box);
  return { box: stack(separated(boxes, space)), cost: costOf(best, height, height) };
}
