/** Whole numbers below a limit, the same ones for the same seed (Park and Miller's generator). */
export function seeded(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % limit;
  };
}

/** Dice that land on these sides in turn, counted from 1. One throw too many is an error. */
export function loaded(sides: readonly number[]): (limit: number) => number {
  const left = [...sides];
  return (limit) => {
    const side = left.shift();
    if (!side || side > limit) throw new Error(`A die of ${limit} sides cannot land on ${side}`);
    return side - 1;
  };
}
