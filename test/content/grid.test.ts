import { expect, test } from "vitest";
import { cellsOf, publicationOf, reportOf } from "../support/games.ts";

const ladder = (labels: string): string => `name: Ladder
roll: d20 + bonus
inputs: { bonus: [0, 5], needs: [10, 20] }
outcomes: { Pass: needs or more, Fail: otherwise }
figures:
  odds: { kind: grid, inputs: { needs: [10, 20], bonus: [0, 5] }, labels: ${labels} }
`;

test("labels name a grid's rows, beside their numbers", () => {
  const [figure] = publicationOf(ladder("[Easy, Hard]")).figures;
  expect(cellsOf(figure)).toEqual([
    ["10", "Easy", "55.0", "80.0"],
    ["20", "Hard", "5.0", "30.0"],
  ]);
  expect(figure.table.stubs).toBe(2);
});

test("labels that would name the wrong rows are refused", () => {
  expect(reportOf(() => publicationOf(ladder("[Easy, Fair, Hard]")))).toMatch(
    /game.yaml:6:.*needs 2 labels, and has 3/,
  );
});

test("headings stand over a grid's columns of odds, in place of their numbers", () => {
  const [{ table }] = publicationOf(ladder("[Easy, Hard], headings: [Novice, Expert]")).figures;
  expect(table.columns.map(({ header }) => header)).toEqual(["Needs", "", "Novice", "Expert"]);
  expect(reportOf(() => publicationOf(ladder("[Easy, Hard], headings: [Novice]")))).toMatch(
    /game.yaml:6:.*needs 2 headings, and has 1/,
  );
});
