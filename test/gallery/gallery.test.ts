import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CARDS, PAPERS, turned } from "../../src/base/paper.ts";
import { KINDS } from "../../src/content/kinds/index.ts";
import { publish } from "../../src/content/publication.ts";
import { embeddedPictures } from "../../src/export/picture/file.ts";
import { cardsOf, screenOf } from "../../src/export/print.ts";
import { inlineSvg } from "../../src/export/svg.ts";
import { bookScene } from "../../src/layout/book.ts";
import { loadLook } from "../../src/node/fonts.ts";
import { loadGameFile } from "../../src/node/game-files.ts";
import { DEFAULT_THEME } from "../../src/theme/themes.ts";

const look = loadLook();
const { fonts } = look;
const size = turned(PAPERS.letter, "landscape");
const open = (game: string) => publish(loadGameFile(game));

const WEIGHTS = { 600: "semibold", 700: "bold" };
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"' };

/** Holds text to the width that was measured, so that a viewer's wider font cannot overlap. */
function fitted(_: string, attributes: string, markup: string): string {
  const [, points] = /font-size="([^"]+)"/.exec(attributes);
  const upright = WEIGHTS[/font-weight="(\d+)"/.exec(attributes)?.[1]] ?? "regular";
  const italic = upright === "regular" ? "italic" : "boldItalic";
  const face = fonts[attributes.includes("italic") ? italic : upright];
  const width = face.width(markup.replace(/&\w+;/g, (entity) => ENTITIES[entity])) * points;
  const fit = `textLength="${width.toFixed(1)}" lengthAdjust="spacingAndGlyphs"`;
  return `<text${attributes} ${fit}>${markup}</text>`;
}

/** A file that a browser can show by itself, with live text and one element a line for diffs. */
async function pictureOf(scene, name: string): Promise<string> {
  const [width, height] = [scene.width, scene.height].map(Math.round);
  const root = [
    '<svg xmlns="http://www.w3.org/2000/svg"',
    `width="${width}pt" height="${height}pt"`,
    `font-family="'Source Sans 3', 'Source Sans Pro', Carlito, Calibri, sans-serif"`,
  ].join(" ");
  const ground =
    '<style>text { white-space: pre }</style><rect width="100%" height="100%" fill="var(--paper)"/>';
  const svg = inlineSvg(scene, name, await embeddedPictures(scene.nodes, "colour"))
    .replace(/ data-probes="[^"]*"/, "")
    .replace(/^<svg([^>]*)>/, `${root}$1>${ground}`)
    .replace(/<text([^>]*)>([^<]*)<\/text>/g, fitted)
    .replace(/var\(--(\w+)\)/g, (_, ink) => DEFAULT_THEME.inks[ink].hex)
    .replace(/><(?!\/text)/g, ">\n<");
  return `${svg}\n`;
}

/** Each picture's name, and a function that lays it out. */
const pictures = new Map();

// A figure of each kind, and a curve in each way of drawing one, by its id in the sample game.
const FIGURES = {
  grid: "odds",
  curve: "line",
  "curve-steps": "steps",
  "curve-both": "both",
  "curve-bars": "bars",
  distribution: "spread",
  totals: "ends",
  dice: "throw",
  comparison: "rules",
  modifiers: "worth",
  conversion: "convert",
  advancement: "training",
  attempts: "flurry",
  party: "duellists",
  table: "weapons",
  picture: "ford",
  summary: "summary",
  text: "camp",
  "text-box": "watch",
  terms: "conditions",
  list: "names",
  lines: "notes",
};
const figures = [
  "test/release/games/every-key.yaml",
  "test/gallery/text.yaml",
  "test/gallery/picture.yaml",
  "test/gallery/summary.yaml",
].flatMap((game) => open(game).figures);
for (const [kind, id] of Object.entries(FIGURES)) {
  const figure = figures.find((each) => each.id === id);
  pictures.set(`figures/${kind}`, () => bookScene(figure, look, undefined, true));
}

for (const figure of open("test/gallery/readings.yaml").figures)
  pictures.set(`readings/${figure.id}`, () => bookScene(figure, look, undefined, true));

for (const figure of open("test/gallery/random.yaml").figures)
  pictures.set(`random/${figure.id}`, () => bookScene(figure, look, undefined, true));

function only(pages) {
  expect(pages).toHaveLength(1);
  return pages[0];
}

for (const [name, game] of [
  ["decimal-skills", "decimal-skills"],
  ["difficulty-ladder", "difficulty-ladder"],
  ["rule-only", "test/gallery/rule-only.yaml"],
  ["summary", "test/gallery/summary.yaml"],
]) {
  const publication = open(game);
  const page = (options) => () => only(screenOf(publication, { size, ...options }, look).pages);
  for (let number = 1; number <= publication.panels.length; number++)
    pictures.set(`${name}/panel-${number}`, page({ panels: [number] }));
  pictures.set(`${name}/players`, page({ side: "players" }));
  // The last card is a character's, or the rule if there is no party.
  pictures.set(`${name}/card`, () =>
    cardsOf(publication, { size: CARDS.poker, paper: undefined }, look).pages.at(-1),
  );
}

const crowded = open("test/gallery/crowded.yaml");
for (const [index, name] of ["blocks", "notes", "prose"].entries()) {
  pictures.set(`crowded/${name}`, () =>
    only(screenOf(crowded, { size, panels: [index + 1] }, look).pages),
  );
}

pictures.set("readings/card", () =>
  cardsOf(
    open("test/gallery/readings.yaml"),
    { size: CARDS.poker, paper: undefined },
    look,
  ).pages.at(-1),
);

test.each([...pictures])("%s", async (name, layOut) => {
  await expect(await pictureOf(layOut(), name)).toMatchFileSnapshot(`${name}.svg`);
});

test("every kind of figure has a picture", () => {
  expect(KINDS.length).toBeGreaterThanOrEqual(12);
  expect(Object.keys(FIGURES)).toEqual(expect.arrayContaining(KINDS.map(({ name }) => name)));
});

test("the folder and its README hold these pictures and no others", () => {
  const names = [...pictures.keys()].map((name) => `${name}.svg`).sort();
  const files = readdirSync("test/gallery", { recursive: true })
    .filter((file) => file.endsWith(".svg"))
    .map((file) => file.replaceAll("\\", "/"));
  const shown = readFileSync("test/gallery/README.md", "utf8").match(/[\w/-]+\.svg(?=\))/g);
  expect(files.sort()).toEqual(names);
  expect(shown.sort()).toEqual(names);
});
