import { expect, test } from "vitest";
import { CARDS } from "../../src/base/paper.ts";
import { cardsOf, printPdf } from "../../src/export/print.ts";
import { loadLook } from "../../src/node/fonts.ts";
import { withAccent } from "../../src/theme/accent.ts";
import { DEFAULT_THEME } from "../../src/theme/themes.ts";
import { fonts, look, MOVES, publicationOf } from "../support/games.ts";
import { idsOf, namesAfterPdf14 } from "../support/pdf.ts";

async function sourceOf({ game = MOVES, size = CARDS.poker, ink = "colour", ...own } = {}) {
  const cards = cardsOf(publicationOf(game), { size, paper: undefined }, { ...look, ...own });
  return Buffer.from(await printPdf(cards, ink, { ...look, ...own })).toString("latin1");
}

test("a press file has no key later than PDF 1.4, where a tagged file has several", async () => {
  expect(namesAfterPdf14(await sourceOf({ ink: "press" }))).toEqual([]);
  expect(namesAfterPdf14(await sourceOf())).toEqual(
    expect.arrayContaining(["Tabs", "PrintScaling"]),
  );
});

test("files with one title have different IDs, whatever it is that differs", async () => {
  const changes = [
    {},
    { ink: "grey" },
    { ink: "press" },
    { size: CARDS.tarot },
    { game: MOVES.replace("Miss", "Slip") },
    { theme: withAccent(DEFAULT_THEME, "#7a1f1f") },
    { fonts: { ...fonts, regular: fonts.semibold } },
  ];
  const ids = (await Promise.all(changes.map(sourceOf))).map(idsOf);
  expect(new Set(ids.map(([first]) => first)).size).toBe(changes.length);
  expect(ids.filter(([first, second]) => first !== second)).toEqual([]);
});

test("the same input gives the same bytes", async () => {
  expect(await sourceOf(loadLook())).toBe(await sourceOf());
});

test("a file has the same bytes whatever was made with its fonts before", async () => {
  const alone = await sourceOf(loadLook());
  const used = loadLook();
  await sourceOf({
    ...used,
    game: "name: Other\nroll: 3d8\noutcomes: { Jinx: 9 or less, Fluke: otherwise }",
  });
  await sourceOf({ ...used, size: CARDS.tarot, ink: "press" });
  await sourceOf({ ...used, ink: "grey" });
  expect(await sourceOf(used)).toBe(alone);
});
