// The bodies of the house rules' main tables, from the procedures played by hand.
import { decimalHit, ladderChance, ladderSuccess, percent, range, signed } from "./by-hand.ts";

export const LEVELS = range(-4, 4);

export const decimalGrid = (decimals: number[], format = percent) =>
  range(2, 12).map((whole) => [
    `${whole}`,
    ...decimals.map((tenth) => format(decimalHit(whole * 10 + tenth))),
  ]);

export const successGrid = (format = percent) =>
  range(3, 18).map((stat) => [
    `${stat}`,
    ...LEVELS.map((level) => format(ladderSuccess(level, stat))),
  ]);

export const ladderRows = () =>
  LEVELS.map((level) => [
    signed(level),
    `${3 + Math.floor(Math.abs(level) / 2)} white d6${level % 2 ? ", 1 green d6, 1 red d6" : ""}`,
    level === 0 ? "all three" : `the ${level > 0 ? "highest" : "lowest"} three`,
    percent(
      ladderChance(level, (sum) => sum <= 5),
      2,
    ),
    percent(
      ladderChance(level, (sum) => sum >= 16),
      2,
    ),
  ]);

export const spectacularRows = () =>
  [3, 4, 5, 16, 17, 18].map((total) => [
    `${total}`,
    ...LEVELS.map((level) =>
      percent(
        ladderChance(level, (sum) => sum === total),
        2,
      ),
    ),
  ]);
