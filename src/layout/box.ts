import { longestOf, sumOf } from "../base/lists.ts";
import { moved, type Node, type Role, tagged } from "./scene.ts";
import type { Strip } from "./strip.ts";

/** The heights that something can take: squeezed, at ease, and stretched as far as looks well. */
export interface Heights {
  least: number;
  best: number;
  most: number;
}

/** Something measured at one width, which can then be drawn at any of its heights. */
export interface Box extends Heights {
  /** How badly the width suits it, from 0 up. About 1 is as bad as blank paper. */
  flaw?: number;
  /** The paper that it leaves blank beside it at a height, in points at its full width. */
  blank?: ((height: number) => number) | undefined;
  /** Its pieces, if it can run on to another page. */
  strip?: (() => Strip) | undefined;
  draw(height: number): Node[];
}

export function fixed(height: number, draw: () => Node[]): Box {
  return { least: height, best: height, most: height, draw };
}

export function gap(least: number, best = least, most = best): Box {
  return { least, best, most, draw: () => [] };
}

export function withRole(role: Role, box: Box): Box {
  return { ...box, draw: (height) => [tagged(role, box.draw(height))] };
}

export function inset(x: number, box: Box): Box {
  return { ...box, draw: (height) => [moved(x, 0, box.draw(height))] };
}

/** A box over marks that mean nothing to a reader, such as its frame. */
export function underlaid(box: Box, marks: (height: number) => Node[]): Box {
  return { ...box, draw: (height) => [tagged("decoration", marks(height)), ...box.draw(height)] };
}

/** From −1 at the least height, through 0 at the best, to 1 at the most. */
export function stretchFor({ least, best, most }: Heights, height: number): number {
  if (height < best) return best > least ? Math.max(-1, (height - best) / (best - least)) : 0;
  return most > best ? Math.min(1, (height - best) / (most - best)) : 0;
}

export function heightAt({ least, best, most }: Heights, stretch: number): number {
  return best + stretch * (stretch < 0 ? best - least : most - best);
}

export function totalOf(parts: readonly Heights[]): Heights {
  return {
    least: sumOf(parts, (part) => part.least),
    best: sumOf(parts, (part) => part.best),
    most: sumOf(parts, (part) => part.most),
  };
}

/** The heights of parts that stand side by side. */
export function tallestOf(parts: readonly Heights[]): Heights {
  const tallest = (height: keyof Heights): number => longestOf(parts, (part) => part[height]);
  return { least: tallest("least"), best: tallest("best"), most: tallest("most") };
}

export function separated<T>(parts: readonly T[], separator: T): T[] {
  // This is many times as fast as `flatMap`.
  const all: T[] = [];
  for (const part of parts) all.push(separator, part);
  return all.slice(1);
}

/** Boxes one under another, all stretched alike. */
export function stack(boxes: readonly Box[]): Box {
  const total = totalOf(boxes);
  return {
    least: total.least,
    best: total.best,
    most: total.most,
    flaw: total.best && sumOf(boxes, ({ flaw = 0, best }) => flaw * best) / total.best,
    // Most have none, and the search for an arrangement asks very often.
    blank: boxes.some((box) => box.blank)
      ? (height) =>
          sumOf(boxes, (box) => box.blank?.(heightAt(box, stretchFor(total, height))) ?? 0)
      : undefined,
    draw(height) {
      const stretch = stretchFor(total, height);
      let y = 0;
      return boxes.flatMap((box) => {
        const own = heightAt(box, stretch);
        const nodes = box.draw(own);
        y += own;
        return nodes.length > 0 ? [moved(0, y - own, nodes)] : [];
      });
    },
  };
}
