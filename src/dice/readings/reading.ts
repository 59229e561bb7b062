import type { Modifier, Selection, Span } from "../notation/syntax.ts";
import type { Cell, Face, Hand } from "./hand.ts";
import type { Quantity } from "./quantity.ts";
import { plus, times } from "./quantity.ts";
/** What a reading is given beside its pool, once that is known. */
export interface Argument {
  amount: number;
  spans: Span[];
  symbols?: readonly string[] | undefined;
}

/** A reading at work. Its state is a few cells of a row, from `at` on. */
export interface Fold {
  /** Keeps and drops of its own, after those of the pool. */
  selections?: Selection[];
  start: readonly Cell[];
  /** So many dice show this face. `last` says that no face to come matches it. */
  next(row: Cell[], at: number, face: Face, count: Quantity, last: boolean): void;
  /** Drops what can no longer matter with only so many dice to come, so that more states are alike. */
  forget?(row: Cell[], at: number, left: number): void;
  finish(row: readonly Cell[], at: number): Cell;
  /** What one die adds, if the reading is a sum of such. Faces that add alike are then counted as one. */
  worth?(face: Face): Quantity;
  /** Modifiers whose sum is the same thing, so that the quick routines for sums can count it. */
  modifiers?: Modifier[] | undefined;
}

export interface Reading<Name extends string = string> {
  name: Name;
  /** An amount may be left out, and is then 1. */
  takes: "nothing" | "amount" | "faces";
  /** Whether its value for two pools together is the sum of its values for each. */
  adds?: boolean;
  /** The function that does the same for totals, which it could be mistaken for. */
  ofTotals?: string;
  /** What it sees of a face that the number does not tell, if anything. */
  beyondNumber?(face: Face, symbols: Argument["symbols"]): number | string;
  /** For the calculator, which says how it read a roll. */
  inWords(pool: string, argument: string): string;
  fold(argument: Argument): Fold;
}

/** The quantity in a cell of a state that holds only quantities. */
export const quantityAt = (row: readonly Cell[], index: number): Quantity => row[index] as Quantity;

/** A fold that adds up what each die is worth. */
export function adding(worth: (face: Face) => Quantity, modifiers?: Modifier[]): Fold {
  return {
    start: [0],
    next(row, at, face, count) {
      if (count !== 0) row[at] = plus(quantityAt(row, at), times(worth(face), count));
    },
    finish: quantityAt,
    worth,
    modifiers,
  };
}

/** Reads dice that are already known. */
export function readHand(fold: Fold, hand: Hand): Cell {
  const state = [...fold.start];
  const { showing } = fold.selections ? hand.keeping(fold.selections) : hand;
  for (const [index, { face, count }] of showing.entries())
    fold.next(state, 0, face, count, showing[index + 1]?.face.rank !== face.rank);
  return fold.finish(state, 0);
}
