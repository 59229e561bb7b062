import { Fraction } from "../base/fraction.ts";
import { combinations } from "../base/lists.ts";
import { mistake } from "../base/mistake.ts";
import type { Input, Setting, Value } from "./values.ts";
import { spell } from "./values.ts";

export interface Neighbour {
  value: Value;
  /** The chance that the side die picks it. */
  share: Fraction;
}

/**
 * The whole steps that a value stands for, the one nearer zero first: 8.6 is 8 four times in ten,
 * and 9 six times.
 */
export function neighboursOf(input: Input, value: Value): Neighbour[] {
  if (typeof value === "string") return [{ value, share: Fraction.one }];
  const every = input.between?.every ?? Fraction.one;
  const steps = value.over(every);
  if (steps.isWhole) return [{ value, share: Fraction.one }];
  if (!input.between) {
    throw mistake(
      "bad-value",
      `${input.name} takes whole numbers, so it cannot be ${spell(value)}`,
      {
        hint: 'To allow it, give the input "between: { every: 1, die: d10 }".',
      },
    );
  }
  const share = steps.minus(steps.floor());
  const below = steps.floor().times(every);
  const above = below.plus(every);
  const { sides } = input.between;
  if (!share.times(Fraction.of(sides)).isWhole) {
    throw mistake("bad-value", `A d${sides} cannot settle ${input.name} ${spell(value)}`, {
      hint: `It is ${share} of the way from ${below} to ${above}, which needs a die whose sides divide by ${share.denominator}.`,
    });
  }
  const pair = [
    { value: below, share: Fraction.one.minus(share) },
    { value: above, share },
  ];
  return value.sign < 0 ? pair.reverse() : pair;
}

export function valueIn(setting: Setting, input: Input): Value {
  const value = setting.get(input.name);
  if (value !== undefined) return value;
  throw mistake("missing", `No value is given for ${input.name}`, {
    hint: `Give one, such as ${input.name}=${spell(input.values[0] ?? "")}.`,
  });
}

/** A setting at whole steps, and the chance that the side dice pick it. */
export interface Part {
  setting: Setting;
  share: Fraction;
}

/** Whether a setting has these inputs in this order, and no others. */
function isExactly(setting: Setting, inputs: readonly Input[]): boolean {
  const names = setting.keys();
  return setting.size === inputs.length && inputs.every(({ name }) => name === names.next().value);
}

export function mixOf(inputs: readonly Input[], setting: Setting): Part[] {
  const whole = isExactly(setting, inputs)
    ? setting
    : new Map(inputs.map((input) => [input.name, valueIn(setting, input)]));
  // Most settings need no side die, and a table asks for thousands.
  const onStep = ({ name, between }: Input): boolean => {
    const value = whole.get(name);
    return (
      typeof value !== "object" ||
      (value.isWhole && (!between || value.numerator % between.every.numerator === 0n))
    );
  };
  if (inputs.every(onStep)) return [{ setting: whole, share: Fraction.one }];
  const choices = inputs.map((input) =>
    neighboursOf(input, valueIn(setting, input)).map((neighbour) => ({ input, ...neighbour })),
  );
  return combinations(choices).map((picks) => ({
    setting: new Map(picks.map(({ input, value }) => [input.name, value])),
    share: picks.reduce((product, { share }) => product.times(share), Fraction.one),
  }));
}
