import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { screenOf } from "../../src/export/print.ts";
import { halfstep } from "../support/cli.ts";
import { gameOf, look, MOVES, publicationOf, reportOf } from "../support/games.ts";
import { readPdf } from "../support/pdf.ts";
import { scratch } from "../support/scratch.ts";

const SCREEN = `${MOVES}screen:
  - { title: One, show: rule }
  - { title: Two, hidden: true, show: rule }
  - { title: Three, hidden: no, show: rule }
`;
const PRINT = "print: { paper: A5, orientation: portrait, ink: grey, side: both }\n";

async function printed(text: string, flags = "") {
  const cwd = scratch({ "g.yaml": text });
  const { out } = await halfstep(`screen g.yaml ${flags}`.trim().split(" "), { cwd });
  return { name: out.trim(), bytes: readFileSync(join(cwd, out.trim())) };
}

const titles = (text: string, options = {}) =>
  screenOf(publicationOf(text), { size: { width: 792, height: 612 }, ...options }, look).pages.map(
    ({ title }) => title,
  );

test("the file's choices give the very file that the same flags do", async () => {
  const flags = "--paper a5 --orientation portrait --ink grey --side both";
  const own = await printed(SCREEN + PRINT);
  expect(own.name).toBe("g-screen-a5-portrait-grey.pdf");
  expect(own.bytes.equals((await printed(SCREEN, flags)).bytes)).toBe(true);
});

test("a flag overrides its own choice and no other, even with its default value", async () => {
  const { name, bytes } = await printed(SCREEN + PRINT, "--paper letter --ink colour --side gm");
  expect(name).toBe("g-screen-letter-portrait.pdf");
  expect((await readPdf(bytes)).pages.map(({ width }) => width)).toEqual([612, 612]);
});

test("cards take the file's paper and ink", async () => {
  expect((await printed(SCREEN + PRINT, "--cards")).name).toBe("g-cards-poker-a5-grey.pdf");
});

test.each([
  [undefined, ["One", "Three"]],
  [2, ["One", "Three"]],
  [3, ["One", "Two", "Three"]],
  [
    [2, 1],
    ["Two", "One"],
  ],
])("with a hidden panel, asking for %j prints %j", (panels, expected) => {
  expect(titles(SCREEN, { panels })).toEqual(expected);
});

test("a screen with every panel hidden is refused at the first", () => {
  const text = `${MOVES}screen:\n  - { title: One, hidden: true, show: rule }`;
  expect(reportOf(() => titles(text))).toMatch(/^game.yaml:10:27: Every panel is hidden/);
  expect(titles(text, { panels: [1] })).toEqual(["One"]);
});

test.each([
  ["print: { paper: b9 }", /:9:17: "b9" is not a size/],
  ["print: { ink: gray }", /:9:15: There is no ink called "gray".*grey/s],
  ["print: { sides: gm }", /:9:10: "sides" is not a key here/],
  ["screen: { title: A, show: rule, hidden: maybe }", /:9:41: "maybe" is neither true nor false/],
])("%s is refused where it stands, but does not stop a look-up", (line, message) => {
  expect(reportOf(() => publicationOf(MOVES + line))).toMatch(message);
  expect(gameOf(MOVES + line).name).toBe("Moves");
});

test("the file's size of card is the default, and --cards overrides it", async () => {
  const cwd = scratch({ "g.yaml": `${MOVES}print: { cards: tarot }` });
  const named = async (...flags) => (await halfstep(["screen", "g.yaml", ...flags], { cwd })).out;
  expect(await named("--cards")).toMatch(/cards-tarot/);
  expect(await named("--cards", "3x5")).toMatch(/cards-3x5/);
});
