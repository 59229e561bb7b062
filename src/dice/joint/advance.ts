import { lcm } from "../../base/integers.ts";
import { wholeNumbers } from "../../base/lists.ts";
import type { Budget } from "../distribution/budget.ts";
import type { Cell } from "../readings/hand.ts";
import { Joint, listOfCells, product, stepsPerRow, type Weight } from "../readings/joint.ts";
import type { Instruction, Join, Step } from "./schedule.ts";

/** The steps to work out one register. */
const PER_INSTRUCTION = 15;

function execute(instructions: readonly Instruction[], registers: Cell[]): void {
  for (let index = 0; index < instructions.length; index++) {
    const { apply, args, out } = instructions[index] as Instruction;
    registers[out] =
      args.length > 3
        ? apply(...args.map((arg) => registers[arg]))
        : args.length === 3
          ? apply(
              registers[args[0] as number],
              registers[args[1] as number],
              registers[args[2] as number],
            )
          : args.length === 2
            ? apply(registers[args[0] as number], registers[args[1] as number])
            : apply(registers[args[0] as number]);
  }
}

function load(
  { cells, width }: Joint,
  row: number,
  columns: readonly number[],
  registers: Cell[],
): void {
  for (let column = 0; column < width; column++)
    registers[columns[column] as number] = cells[row * width + column] as Cell;
}

/** Takes a step that throws nothing: each row is worked on, and keeps only what later steps need. */
export function rework(before: Joint, step: Step, registers: Cell[], budget: Budget): Joint {
  const after = new Joint(step.carried.length, before.denominator, budget);
  budget.spend((before.size + 2) * stepsPerPair(step, after));
  pair(
    passOf(step, registers, step.before?.carried ?? [], after),
    before,
    before.weightsFor(after),
    after.own(1),
  );
  return after;
}

const stepsPerPair = ({ carried, instructions }: Step, after: Joint): number =>
  stepsPerRow(carried.length, after.bits) + PER_INSTRUCTION * instructions.length;

function passOf(
  { instructions, carried }: Step,
  registers: Cell[],
  answers: readonly number[],
  after: Joint,
): Pass {
  return { registers, answers, instructions, carried, after, result: listOfCells(carried) };
}

/** Takes a step that joins a throw. Each row of `before` goes with each row of what is thrown there. */
export function advance(
  before: Joint,
  step: Step,
  { step: own, params, sameForAll }: Join,
  registers: Cell[],
  thrown: (params: Cell[]) => Joint,
  budget: Budget,
): Joint {
  const columns = step.before?.carried ?? [];
  const throwAt = (row: number): Joint => {
    load(before, row, columns, registers);
    return thrown(params.map((param) => registers[param] as Cell));
  };
  const throws = sameForAll ? [throwAt(0)] : wholeNumbers(0, before.size - 1).map(throwAt);
  // Rows that throw different dice are brought to one denominator.
  const common = throws.reduce(
    (multiple, { denominator }) =>
      multiple % denominator === 0n ? multiple : lcm(multiple, denominator),
    1n,
  );
  const after = new Joint(step.carried.length, before.denominator * common, budget);
  const pairs = throws.reduce((sum, { size }) => sum + size, 0) * (before.size / throws.length);
  budget.spend((pairs + 2 * throws.length) * stepsPerPair(step, after));

  const pass = passOf(step, registers, own.carried, after);
  const held = before.weightsFor(after);
  let [last, weights, scale]: [Joint | undefined, readonly Weight[], Weight] = [undefined, [], 1];
  for (let row = 0; row < held.length; row++) {
    const landed = (throws[row] ?? throws[0]) as Joint;
    if (landed !== last) {
      last = landed;
      weights = landed.weightsFor(after);
      scale = after.own(common / landed.denominator);
    }
    load(before, row, columns, registers);
    pair(pass, landed, weights, product(held[row] as Weight, scale));
  }
  return after;
}

/** What the rows of one step share. */
interface Pass extends Pick<Step, "instructions" | "carried"> {
  registers: Cell[];
  /** The registers that a throw's rows go into. */
  answers: readonly number[];
  /** Room for one row of `after`. */
  result: Cell[];
  after: Joint;
}

/** The inner loop, for the row that is in the registers. It stands alone so that it is compiled soon. */
function pair(pass: Pass, thrown: Joint, weights: readonly Weight[], weight: Weight): void {
  const { registers, answers, instructions, carried, result, after } = pass;

  for (let landing = 0; landing < weights.length; landing++) {
    load(thrown, landing, answers, registers);
    execute(instructions, registers);
    for (let column = 0; column < result.length; column++)
      result[column] = registers[carried[column] as number] as Cell;
    after.addOwn(result, product(weight, weights[landing] as Weight));
  }
}
