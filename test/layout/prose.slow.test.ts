import { expect, test } from "vitest";
import { CARDS, PAPERS } from "../../src/base/paper.ts";
import { cardsOf, screenOf } from "../../src/export/print.ts";
import { look, MOVES, publicationOf } from "../support/games.ts";

const numbered = (count: number, make: (n: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => make(index + 1));
const sentences = (count: number): string =>
  numbered(count, (n) => `Watch w${n} passes *slowly* while the guide counts the crows.`).join(" ");

const printed = (nodes): string =>
  nodes.map((node) => node.text ?? printed(node.children ?? [])).join(" ");

test.each([40, 200])(
  "a rule of %i sentences in one paragraph is printed whole on every side",
  (count) => {
    const publication = publicationOf(`${MOVES}rule: ${sentences(count)}`);
    for (const { pages } of [
      screenOf(publication, { size: PAPERS.a4, side: "gm" }, look),
      screenOf(publication, { size: PAPERS.a4, side: "players" }, look),
      cardsOf(publication, { size: CARDS.poker, paper: undefined }, look),
    ])
      expect(printed(pages.flatMap(({ nodes }) => nodes)).match(/\bw\d+/g)).toEqual(
        numbered(count, (n) => `w${n}`),
      );
  },
);

function pagesOf(block) {
  const publication = publicationOf(
    `${MOVES}screen: ${JSON.stringify([{ title: "Road", show: [block] }])}`,
  );
  const { pages } = screenOf(publication, { size: PAPERS.a5, side: "gm" }, look);
  expect(pages.length).toBeGreaterThan(1);
  return pages;
}

test("a long list reads down each page in turn", () => {
  const list = numbered(900, (n) => `w${n}`);
  expect(printed(pagesOf({ list }).flatMap(({ nodes }) => nodes)).match(/\bw\d+/g)).toEqual(list);
});

test("no term is parted from its second line", () => {
  const terms = Object.fromEntries(numbered(90, (n) => [`t${n}`, `${sentences(2)} e${n}`]));
  for (const { nodes } of pagesOf({ terms })) {
    const numbers = (pattern) => printed(nodes).match(pattern);
    expect(numbers(/(?<=\be)\d+/g)).toEqual(numbers(/(?<=\bt)\d+/g));
  }
});

test("lines to write on run on to further pages, and fill them", () => {
  const rules = (nodes) =>
    nodes.flatMap((node) => (node.stroke === "quiet" ? node : rules(node.children ?? [])));
  expect(
    rules(pagesOf({ lines: 100 }).flatMap(({ nodes }) => nodes)).length,
  ).toBeGreaterThanOrEqual(100);
});
