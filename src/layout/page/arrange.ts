import { least, sort, sum } from "d3-array";
import { at, sumOf, wholeNumbers } from "../../base/lists.ts";
import type { Measured } from "../block.ts";
import { type Box, heightAt, separated, stack, stretchFor, totalOf } from "../box.ts";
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

/** Whether one band's columns fail to line up with those of the band above. */
function staggered({ edges }: Band, above: Band | undefined): boolean {
  const within = (some: readonly number[], all: readonly number[]): boolean =>
    some.every((x) => all.includes(x));
  return !!above && !within(edges, above.edges) && !within(above.edges, edges);
}

/** The few bands of the lowest score, in order. It is much quicker than sorting them all. */
function leading(bands: readonly Band[], most: number, scoreOf: (band: Band) => number): Band[] {
  const leaders: { band: Band; score: number }[] = [];
  for (const band of bands) {
    const score = scoreOf(band);
    let place = leaders.length;
    while (place > 0 && score < at(leaders, place - 1).score) place--;
    if (place < most) leaders.splice(place, 0, { band, score });
    if (leaders.length > most) leaders.pop();
  }
  return leaders.map(({ band }) => band);
}

const rivalsOf = (bands: readonly Band[], height: number): Set<Band> =>
  new Set([
    ...leading(bands, RIVALS, (band) => band.cost(Math.min(height, band.best)) / band.best),
    ...bands.filter((band) => band.even),
    ...leading(bands, 1, (band) => band.least),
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
  const leastOf = (start: readonly Band[]): number =>
    sumOf(start, (band) => band.least + space.least) - space.least;
  const costOf = (start: readonly Band[], room: number): number => {
    const total = totalOf(separated<Box>(start, space));
    const stretch = stretchFor(total, room);
    const misfit = Math.max(0, room - total.most, total.least - room);
    const stagger = sumOf(start, (band, index) => Number(staggered(band, start[index - 1])));
    const strain = sumOf(start, (band) => band.cost(heightAt(band, stretch)));
    const cutShort = sumOf(start.slice(0, -1), ({ blocks }) => Number(blocks > FEW));
    return (strain + misfit) / height + stagger * STAGGER + cutShort * CUT_SHORT;
  };
  // A start is judged in its fair share of the height, by how much paper each block takes.
  const areas = blocks.map((block) => {
    const half = block(width / 2);
    return half ? half.best / 2 : (block(width)?.best ?? 0);
  });

  const starts: Band[][][] = [[[]], ...blocks.map(() => [])];
  for (const first of blocks.keys()) {
    const room = (height * sum(areas.slice(0, first))) / sum(areas);
    const all = at(starts, first);
    const shortest = least(all, leastOf);
    if (!shortest) continue;
    const left = height - leastOf(shortest) - space.least;
    const beam = new Set([shortest, ...sort(all, (start) => costOf(start, room)).slice(0, BEAM)]);
    for (const end of wholeNumbers(first + 1, blocks.length)) {
      for (const band of rivalsOf(bands(first, end - first, left), height)) {
        const longer = [...beam].map((start) => [...start, band]);
        at(starts, end).push(...longer.filter((start) => leastOf(start) <= height));
      }
    }
  }
  const best = least(at(starts, -1), (start) => costOf(start, height));
  return best && { box: stack(separated<Box>(best, space)), cost: costOf(best, height) };
}
