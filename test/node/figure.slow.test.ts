import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lab } from "d3-color";
import { expect, test } from "vitest";
import { halfstep, run } from "../support/cli.ts";
import { MOVES } from "../support/games.ts";
import { readPdf } from "../support/pdf.ts";
import { pngFacts } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { tool } from "../support/tools.ts";

const VERAPDF = tool("verapdf");
const trueType = (weight) => readFileSync(`node_modules/source-sans/TTF/SourceSans3-${weight}.ttf`);

test("with no figure named, it lists them", async () => {
  expect((await halfstep(["figure", "difficulty-ladder"])).out).toMatch(
    /^ladder +table {2}Which dice to throw\n[\s\S]*^bell +chart {2}The skewed bell$/m,
  );
});

test("width, dpi, numbers and title reach the file", async () => {
  const cwd = scratch();
  const figure = (args) =>
    halfstep(["figure", "decimal-skills", "grid-halves", ...args.split(" ")], { cwd });
  await figure("--width 2in --dpi 600 --out art/grid.png");
  expect(pngFacts(readFileSync(join(cwd, "art/grid.png")))).toMatchObject({
    width: 1200,
    dpi: 600,
  });
  await figure("--width column --format pdf --numbers one-in --no-title");
  const { pages, tables, text } = await readPdf(
    readFileSync(join(cwd, "decimal-skills-grid-halves.pdf")),
  );
  expect(pages[0].width).toBeCloseTo(239.39);
  expect(tables[0][11]).toEqual(["12", "1 in 36", "1 in 72"]);
  expect(text).not.toContain("halves");
  expect((await figure("--format md --numbers fraction --out -")).out).toMatch(
    /\| +8 \| +5\/12 \| +25\/72 \|/,
  );
});

test("--all writes every listed figure alike, each as it would be alone", async () => {
  const cwd = scratch();
  const figure = (args) =>
    halfstep(["figure", "difficulty-ladder", ...args.split(" ").filter(Boolean)], { cwd });
  const how = "--width 150mm --ink grey --theme dossier --numbers decimal";
  expect(await figure(`--all ${how}`)).toMatchObject({ code: 0, err: "" });
  const ids = (await figure("")).out.match(/^\S+/gm);
  const folder = join(cwd, "difficulty-ladder-figures");
  expect(readdirSync(folder).sort()).toEqual(ids.map((id) => `difficulty-ladder-${id}.svg`).sort());
  for (const name of readdirSync(folder)) {
    const svg = readFileSync(join(folder, name), "utf8");
    expect(svg).toContain(' width="425.2pt"');
    expect(svg).not.toMatch(/"#(?!(\w\w)\1\1")/);
  }
  expect(readFileSync(join(folder, "difficulty-ladder-success.svg"), "utf8")).toBe(
    (await figure(`success ${how} --out -`)).out,
  );
});

const MIXED = `name: Mixed
checks:
  shot: { roll: d6, inputs: { aim: 1 to 3 }, outcomes: { Hit: aim or less, Miss: otherwise } }
figures:
  shot-grid: { kind: table, rows: [[A, B], [x, y]] }
  advice: { text: Keep your head down. }
  ford: { picture: ford.png, alt: A ford }
`;

test("--all names what it leaves out, brings pictures along, and gives no two figures one file", async () => {
  const cwd = scratch({ "mixed.yaml": MIXED, "ford.png": readFileSync("test/gallery/ford.png") });
  const all = (format) =>
    halfstep(["figure", "mixed.yaml", "--all", "--format", format, "--out", format], { cwd });
  const { code, err } = await all("docx");
  expect([code, err.match(/\w+(?= is left out\. .* has no table)/g)]).toEqual([
    0,
    ["advice", "ford"],
  ]);
  expect(readdirSync(join(cwd, "docx"))).toEqual(
    expect.arrayContaining(["mixed-shot-grid.docx", "mixed-shot_grid.docx"]),
  );
  await all("md");
  expect(readFileSync(join(cwd, "md/mixed-ford.md"), "utf8")).toContain("(mixed-ford_picture.png)");
  expect(readdirSync(join(cwd, "md"))).toContain("mixed-ford_picture.png");
});

test.each(["colour", "grey"])("--dark has light text and no ground, in %s", async (ink) => {
  const { out } = await halfstep([
    "figure",
    "decimal-skills",
    "curve",
    "--dark",
    "--no-title",
    "--ink",
    ink,
    "--out",
    "-",
  ]);
  expect(out).not.toMatch(/<\/desc><rect/);
  const fills = out.match(/(?<=<path d="[^"]*" fill=")#\w+/g);
  expect(Math.min(...fills.map((hex) => lab(hex).l))).toBeGreaterThan(60);
});

test.each([
  ["curve --all", /either the figure "curve" or --all/],
  ["--all --out -", /--out must be a folder/],
])("figure %s is a misuse", async (args, message) => {
  const { code, err } = await halfstep(["figure", "decimal-skills", ...args.split(" ")]);
  expect([code, err]).toEqual([2, expect.stringMatching(message)]);
});

test("a look.yaml beside the game sets the fonts of its figures and screens", async () => {
  const look = 'accent: "#7a1f1f"\nfont: { regular: fonts/a.ttf, bold: fonts/b.ttf }';
  const cwd = scratch({
    "moves.yaml": MOVES,
    "look.yaml": look,
    "fonts/a.ttf": trueType("Light"),
    "fonts/b.ttf": trueType("Black"),
  });
  await halfstep(["figure", "moves.yaml", "grid", "--out", "figure.pdf"], { cwd });
  await halfstep(["screen", "moves.yaml", "--out", "screen.pdf"], { cwd });
  for (const name of ["figure.pdf", "screen.pdf"]) {
    const names = readFileSync(join(cwd, name), "latin1").match(/(?<=\/FontName \/\w+\+)\S+/g);
    expect(names.sort()).toEqual(["SourceSans3-Black", "SourceSans3-Light"]);
  }
  if (VERAPDF)
    expect(
      (await run(VERAPDF, ["--flavour", "ua1", "--format", "text", "screen.pdf"], { cwd })).out,
    ).toMatch(/^PASS /);
});

test.each([
  ["curv", "", /Did you mean "curve"/],
  ["curve --width 30mm", "", /needs \d+ mm of width for 8 pt type, and has 30/],
  ["--all --dark --ink press", "", /^[^\n]*dark page cannot be in press inks\n[^\n]*\n$/],
  ["--all --format png --width 48in --dpi 2400", "", /grid is left out\. .*too many pixels/],
  ["curve --width wide", "", /not a width/],
  ["curve --out curve.gif", "", /does not say which format/],
  ["curve --look look.yaml", "accent: #7a1f1f", /look\.yaml:1:.*\n.*\n.*\n.*"quotes"/],
  ["curve --look look.yaml", "accent: ffee00", /too pale/],
  [
    "curve --look look.yaml",
    "font: { regular: look.yaml, bold: look.yaml }",
    /look\.yaml:1:18: .* not an OpenType or TrueType font/,
  ],
])("figure %s is refused (%s)", async (args, look, message) => {
  const { code, err } = await halfstep(["figure", "decimal-skills", ...args.split(" ")], {
    cwd: scratch({ "look.yaml": look }),
  });
  expect([code, err]).toEqual([1, expect.stringMatching(message)]);
});
