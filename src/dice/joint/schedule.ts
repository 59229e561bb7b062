import { at } from "../../base/lists.ts";
import type { Place } from "../../base/place.ts";
import type { Apply, Node } from "./graph.ts";
import { argsOf, type Graph } from "./graph.ts";
import { Phases, phasesOfThrow } from "./phases.ts";
import type { Source } from "./source.ts";
import { paramsOf } from "./source.ts";

/** Works out one register from others. A register is a node's id. */
export interface Instruction {
  apply: Apply;
  args: number[];
  out: number;
}

/** A throw's last step, and the registers that it is thrown with. */
export interface Join {
  step: Step;
  params: number[];
  sameForAll: boolean;
}

/** One pass over the rows of the step before it, after which all that is spent is dropped. */
export interface Step {
  before: Step | undefined;
  /** For the first step of a throw's own, which has no rows before it. */
  source?: Source | undefined;
  /** For a step that pairs each row with those of a throw. */
  joins?: Join | undefined;
  instructions: Instruction[];
  /** The registers that are carried on, as the columns of its result. */
  carried: number[];
  /** The registers that its result depends on, of those that need no dice and vary with the inputs. */
  keyedBy: number[];
  place: Place | undefined;
}

export interface Schedule {
  /** What needs no dice, in order. */
  fixed: Node[];
  /** Every step. The last has the values wanted. */
  steps: Step[];
}

const ids = (nodes: Iterable<Node>): number[] => [...nodes].map(({ id }) => id);

const varying = (nodes: readonly Node[]): number[] =>
  ids(nodes.filter(({ fixed, varies }) => fixed && varies));

/** A step for each phase, which carries on just what a later phase uses. */
export function schedule(
  graph: Graph,
  roots: readonly Node[],
  sources: readonly Source[],
): Schedule {
  const phases = new Phases(graph, sources);
  const wanted = roots.map((root) => phases.place(root));
  const throws = sources.map((source, index) => ({
    ...phasesOfThrow(index),
    source,
    params: paramsOf(source).map((param) => phases.place(param)),
  }));
  const lastUse = new Map<Node, number>();
  const use = (used: readonly Node[], phase: number): void => {
    for (const node of used) lastUse.set(node, Math.max(phase, lastUse.get(node) ?? -1));
  };
  use(wanted, Infinity);
  for (const { params, joined } of throws) use(params, joined);
  for (const node of phases.nodes.toReversed())
    if (lastUse.has(node)) use(argsOf(node), phases.of(node));
  const needed = phases.nodes.filter((node) => lastUse.has(node));
  const during = (first: number, last: number): Node[] =>
    needed.filter((node) => phases.of(node) >= first && phases.of(node) <= last);

  const steps: Step[] = [];
  /** Adds the step for a phase, in a chain that began at `first`. */
  const add = (
    phase: number,
    first: number,
    step: Omit<Step, "instructions" | "carried">,
  ): Step => {
    const own = during(phase, phase).filter((node) => node.kind === "operation");
    steps.push({
      ...step,
      instructions: own.map(({ apply, args, id }) => ({ apply, args: ids(args), out: id })),
      carried: ids(during(first, phase).filter((node) => (lastUse.get(node) ?? -1) > phase)),
      keyedBy: [
        ...new Set([
          ...(step.before?.keyedBy ?? []),
          ...step.keyedBy,
          ...varying(own.flatMap(argsOf)),
        ]),
      ],
    });
    return at(steps, -1);
  };
  const operating = (first: number, last: number): number[] =>
    [
      ...new Set(
        during(first, last).flatMap((node) => (node.kind === "operation" ? phases.of(node) : [])),
      ),
    ].sort((a, b) => a - b);

  let last: Step | undefined;
  for (const [index, { source, params, thrown, joined }] of throws.entries()) {
    const place = source.parts[0]?.place;
    // An answer that nothing uses goes to a register that nothing reads.
    const carried = source.slots.map(
      (slot) =>
        needed.find((node) => node.kind === "answer" && node.slot === slot)?.id ?? graph.size,
    );
    let own: Step = {
      before: undefined,
      source,
      instructions: [],
      carried,
      keyedBy: varying(params),
      place,
    };
    steps.push(own);
    for (const phase of operating(thrown, joined - 1))
      own = add(phase, thrown, { before: own, keyedBy: [], place });
    const joins = {
      step: own,
      params: ids(params),
      sameForAll: params.every(({ fixed }) => fixed),
    };
    last = add(joined, 0, { before: last, joins, keyedBy: own.keyedBy, place });
    for (const phase of operating(joined + 1, phasesOfThrow(index + 1).thrown - 1))
      last = add(phase, 0, { before: last, keyedBy: [], place });
  }
  const final = last ?? add(0, 0, { before: undefined, keyedBy: [], place: undefined });
  Object.assign(final, {
    carried: ids(wanted),
    keyedBy: [...new Set([...final.keyedBy, ...varying(wanted)])],
  });
  return { fixed: needed.filter(({ fixed }) => fixed), steps };
}
