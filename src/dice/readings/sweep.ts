import { binomials, sumOf } from "../../base/integers.ts";
import { at, remember } from "../../base/lists.ts";
import type { Budget } from "../distribution/budget.ts";
import { LIMITS } from "../limits.ts";
import { waitingIfNeeded } from "./from-below.ts";
import type { Cell } from "./hand.ts";
import { keptOf } from "./hand.ts";
import { Joint, listOfCells, product, stepsPerRow, type Weight } from "./joint.ts";
import type { Quantity } from "./quantity.ts";
import { between, isSettled, lesser, plus } from "./quantity.ts";
import { quantityAt } from "./reading.ts";
import type { Share, Sharing } from "./shares.ts";
import { ofCards, ofDice, ofExplosions } from "./shares.ts";
import type { Lot, Question, Station } from "./stations.ts";
import { stationsOf } from "./stations.ts";

/** Each station looks ahead at the others, for itself and for each question. */
const PER_LOOK = 10;

/**
 * The joint distribution of several readings, by the method of Albert Julius Liu's icepool: go down
 * the faces, and at each decide only how many dice show it. A state is how many dice each lot has
 * left, and what each reading remembers. Throws that agree on that are one state from then on, so
 * the work goes by the number of states and not by the number of throws.
 *
 * An exploding face is followed up to `reach` times.
 */
export function sweep(
  lots: readonly Lot[],
  questions: readonly Question[],
  reach: number,
  budget: Budget,
): Joint {
  const stations = stationsOf(lots, questions);
  budget.spend(PER_LOOK * (1 + questions.length) * stations.length ** 2);
  // A row has the dice left in each lot, a cell for each lot to carry, and then each question's state.
  const first = listOfCells([
    ...lots.map(({ count }, lot) => (stations.some((each) => each.lot === lot) ? count : 0)),
    ...lots.map(() => 0),
  ]);
  const readers = questions.map((asked): Reader => {
    const question = waitingIfNeeded(asked, lots, stations);
    const above = first.length;
    first.push(0, ...question.fold.start);
    return { ...question, above, at: above + 1 };
  });
  const throws = throwsOf(lots, stations);
  let states = new Joint(first.length, throws);
  states.add(first, 1n);
  // Most faces of a die have one weight, and share out the dice alike.
  const ofWeight = new Map<bigint, Map<number, OwnShare[]>>();
  for (const index of stations.keys()) {
    const visit = visitAt(index, stations, lots, readers, reach);
    const known = visit.isUsual
      ? remember(ofWeight, visit.station.weight, () => new Map())
      : new Map();
    states = past(states, visit, known, budget);
  }
  const answers = new Joint(questions.length, states.denominator);
  for (const [row, weight] of states.entries())
    answers.add(listOfCells(readers.map(({ fold, at }) => fold.finish(row, at))), weight);
  return answers;
}

interface Reader extends Question {
  /** The cell that holds how many of its dice rank higher, and the first cell of its state. */
  above: number;
  at: number;
}

type Visitor = Reader & { last: boolean; growsBelow: boolean };

/** Everything about one station that is the same for every state. */
interface Visit {
  station: Station;
  sharing: Sharing;
  carry: number;
  readers: Visitor[];
  /** Whether its sharing depends on its weight alone, with weights of the first station's type. */
  isUsual: boolean;
}

/** All the ways for the dice that end their chains to fall, and for the cards to be drawn. */
function throwsOf(lots: readonly Lot[], stations: readonly Station[]): bigint {
  const drawn = new Map<string, number>();
  return lots.reduce((ways, { count, last, deck }, lot) => {
    if (!stations.some((each) => each.lot === lot)) return ways;
    const faces = sumOf(last.map(([, weight]) => weight));
    if (!deck) return ways * faces ** BigInt(count);
    const gone = drawn.get(deck) ?? 0;
    drawn.set(deck, gone + count);
    return ways * at(binomials(Number(faces) - gone, count), count);
  }, 1n);
}

function visitAt(
  index: number,
  stations: readonly Station[],
  lots: readonly Lot[],
  readers: readonly Reader[],
  cap: number,
): Visit {
  const station = at(stations, index);
  const { face, lot, weight, explodes } = station;
  const { count: dice, last, deck } = at(lots, lot);
  const later = stations.slice(index + 1);
  const alike = (other: Station): boolean => other.lot === lot && other.explodes === explodes;
  const final = !later.some(alike);
  const [next] = later;
  const ofExploding = (): Sharing => {
    const earlier = stations.slice(0, index).filter(alike);
    const others = sumOf([...last.map(([, each]) => each), ...earlier.map((each) => each.weight)]);
    return ofExplosions(
      { weight, others },
      { dice, mostEarlier: earlier.length * cap, cap },
      !final,
    );
  };
  const sharing = deck
    ? ofCards(
        Number(weight),
        final,
        next?.face.key === face.key && at(lots, next.lot).deck === deck,
      )
    : explodes
      ? ofExploding()
      : ofDice(weight, final);
  return {
    station,
    sharing,
    isUsual: !deck && !final && stations.every((each) => !each.explodes),
    carry: lots.length + (deck ? lots.findIndex((each) => each.deck === deck) : lot),
    readers: readers
      .filter((reader) => reader.lots.includes(lot))
      .map((reader) => {
        const toCome = later.filter((other) => reader.lots.includes(other.lot));
        return {
          ...reader,
          last: toCome[0]?.face.rank !== face.rank,
          growsBelow: toCome.some((other) => other.explodes),
        };
      }),
  };
}

type OwnShare = Omit<Share, "ways"> & { ways: Weight };

function past(states: Joint, visit: Visit, known: Map<number, OwnShare[]>, budget: Budget): Joint {
  const { station, sharing, carry, readers } = visit;
  const { lot, explodes } = station;
  const { width, cells } = states;
  const after = new Joint(width, states.denominator * sharing.denominator, budget);
  const perRow = stepsPerRow(width + 4 * readers.length, after.bits);

  const weights = states.weightsFor(after);
  const sharesFor = weights.map((_, index) => {
    const left = explodes ? 0 : (cells[index * width + lot] as number);
    const carried = quantityAt(cells, index * width + carry);
    const key = left + (LIMITS.dice + 1) * (isSettled(carried) ? carried : -1 - carried.least);
    return (
      known.get(key) ??
      remember(known, key, () => {
        budget.spend(3 * left * perRow);
        return sharing.shares(left, carried).map(({ count, ways, carried: next }) => ({
          count,
          ways: after.own(ways),
          carried: next,
        }));
      })
    );
  });
  budget.spend(sharesFor.reduce((rows, shares) => rows + shares.length, 0) * perRow);
  const row = listOfCells(states.row(0));
  for (let index = 0; index < sharesFor.length; index++)
    shareOut(
      visit,
      states,
      index,
      weights[index] as Weight,
      sharesFor[index] as OwnShare[],
      row,
      after,
    );
  return after;
}

/** The inner loop, for one state. It stands alone so that it is compiled soon. */
function shareOut(
  { station, carry, readers }: Visit,
  states: Joint,
  index: number,
  weight: Weight,
  shares: readonly OwnShare[],
  row: Cell[],
  after: Joint,
): void {
  const { face, lot, explodes } = station;
  for (let way = 0; way < shares.length; way++) {
    const { count, ways, carried } = shares[way] as OwnShare;
    states.load(index, row);
    if (!explodes) row[lot] = (row[lot] as number) - (count as number);
    row[carry] = carried;
    for (let each = 0; each < readers.length; each++) {
      const reader = readers[each] as Visitor;
      const { fold, at, selections, last, growsBelow } = reader;
      fold.next(row, at, face, selections.length > 0 ? keptAt(row, reader, count) : count, last);
      if (fold.forget && !growsBelow) fold.forget(row, at, leftFor(row, reader));
    }
    after.addOwn(row, product(weight, ways));
  }
}

function leftFor(row: readonly Cell[], { lots }: Reader): number {
  let left = 0;
  for (let lot = 0; lot < lots.length; lot++) left += row[lots[lot] as number] as number;
  return left;
}

function keptAt(row: Cell[], reader: Visitor, count: Quantity): Quantity {
  const { selections, above, growsBelow } = reader;
  const left = leftFor(row, reader);
  const higher = quantityAt(row, above);
  // Past all that the keeps and drops name, it no longer matters how many dice rank higher.
  let named = 0;
  for (const selection of selections) named += selection.count;
  row[above] = lesser(plus(higher, count), named);
  return keptOf(selections, higher, count, growsBelow ? between(left, Infinity) : left);
}
