import { expect, test } from "vitest";
import { totalsOf } from "../../src/dice/distribution.ts";
import { evaluate } from "../../src/dice/evaluate.ts";
import { bind } from "../../src/dice/expression.ts";
import { parseRoll } from "../../src/dice/parse.ts";
import { range, throwsOf, total } from "../support/by-hand.ts";
import { reportOf } from "../support/games.ts";

const weightsOf = (text) => totalsOf(evaluate(bind(parseRoll(text), new Map()), 0));

function counted(count, sides, score) {
  const counts = new Map();
  for (const dice of throwsOf(count, sides))
    counts.set(score(dice), (counts.get(score(dice)) ?? 0n) + 1n);
  return [...counts].sort(([a], [b]) => a - b);
}

test("sums and kept dice match counting every throw", () => {
  const sorted = (dice) => dice.toSorted((a, b) => a - b);
  for (const count of range(0, 5)) {
    for (const sides of [1, 2, 3, 6]) {
      expect(weightsOf(`${count}d${sides}`)).toEqual(counted(count, sides, total));
      for (const kept of range(0, count)) {
        expect(weightsOf(`${count}d${sides}kl${kept}`)).toEqual(
          counted(count, sides, (dice) => total(sorted(dice).slice(0, kept))),
        );
        expect(weightsOf(`${count}d${sides}kh${kept}`)).toEqual(
          counted(count, sides, (dice) => total(sorted(dice).slice(count - kept))),
        );
      }
    }
  }
});

test("arithmetic follows precedence, and division rounds down", () => {
  expect(weightsOf("(d6 - 2*d6)/3 + 1")).toEqual(
    counted(2, 6, ([a, b]) => Math.floor((a - 2 * b) / 3) + 1),
  );
});

test.each([
  ["2d0", /cannot have 0 sides/],
  ["d1!", /for ever/],
  ["d6/(d2 - 1)", /divide by zero/],
  ["999999999d6", /too many dice/],
  ["5000d100kh2500", /too /],
  ["2d6 +", /Expected/],
])("%s is refused", (text, message) => {
  expect(reportOf(() => weightsOf(text))).toMatch(message);
});
