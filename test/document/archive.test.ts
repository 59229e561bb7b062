import { join } from "node:path";
import { strFromU8, strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { publish } from "../../src/content/publication.ts";
import { packGame, unpackGame } from "../../src/document/archive.ts";
import { writeInto } from "../../src/node/files.ts";
import { loadGameFile } from "../../src/node/game-files.ts";
import { png, showing } from "../pictures/support.ts";
import { MOVES, reportOf } from "../support/games.ts";
import { scratch } from "../support/scratch.ts";

const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const refusal = (bytes: Uint8Array) => reportOf(() => unpackGame("a.zip", bytes));

test("what is packed comes back, and is the same bytes in any order", () => {
  const [map, art] = [Uint8Array.of(1), Uint8Array.of(2, 3)];
  const packed = packGame("Épée", "name: Épée", { "./maps\\a.png": map, "b.jpg": art });
  expect(packGame("Épée.yaml", "name: Épée", { "b.jpg": art, "./maps\\a.png": map })).toEqual(
    packed,
  );
  const { name, bytes, files } = unpackGame("a.zip", packed);
  expect([name, strFromU8(bytes), files]).toEqual([
    "Épée.yaml",
    "name: Épée",
    { "maps/a.png": map, "b.jpg": art },
  ]);
});

test.each(["look", ".hidden", "a/b", ""])("a game called %j can be opened again", (name) => {
  expect(strFromU8(unpackGame("a.zip", packGame(name, "text", {})).bytes)).toBe("text");
});

test("a zip of a folder loses the folder and the clutter, and its game is the borrower", () => {
  const { name, files } = unpackGame(
    "a.zip",
    zipOf({
      "My game/art/e\u0301.png": "",
      "My game/": "",
      "My game/core.yaml": "name: Core",
      "My game/hardcore.yaml": 'checks:\n  a: { from: "./core.yaml" }',
      "My game/look.yaml": "",
      "My game/.DS_Store": "",
      "__MACOSX/My game/._core.yaml": "",
    }),
  );
  expect([name, ...Object.keys(files)]).toEqual([
    "hardcore.yaml",
    "art/é.png",
    "core.yaml",
    "look.yaml",
  ]);
});

test.each([
  [{}, /no game file .* at the top of a\.zip/],
  [{ "look.yaml": "", "sub/g.yaml": "" }, /no game file/],
  [{ "b.yml": "", "a.yaml": "" }, /a\.zip holds several games: a\.yaml, b\.yml/],
  [{ "a.yaml": "from: b.yaml", "b.yaml": "from: a.yaml" }, /several games/],
  [
    Object.fromEntries(Array.from({ length: 1001 }, (_, n) => [`f${n}`, ""])),
    /too many files.*1,000/,
  ],
])("zip %# is refused", (files, message) => {
  expect(refusal(zipOf(files))).toMatch(message);
});

test("a zip that is too large is refused from its list of files, and a broken one as damaged", () => {
  const zip = Buffer.from(zipSync({ "g.yaml": new Uint8Array(300_000) }, { level: 0 }));
  expect(refusal(zip.subarray(0, -30))).toMatch(/a\.zip is damaged/);
  expect(refusal(strToU8("%PDF"))).toMatch(/a\.zip is damaged/);
  zip.writeUInt32LE(200_000_001, zip.indexOf("PK\x01\x02") + 24);
  expect(refusal(zip)).toMatch(/too many bytes when it is unpacked: the limit is 200,000,000/);
});

test("a zip names its own files in mistakes, reaches nothing beside it, and is read again once saved", () => {
  const folder = scratch({ "map.png": png() });
  const reportFor = (text: string) => {
    writeInto(folder, "a.zip", packGame("g", text, { "Maps.png": png() }));
    return reportOf(() => publish(loadGameFile(join(folder, "a.zip"))));
  };
  expect(reportFor(showing("map.png"))).toMatch(
    /a\.zip.g\.yaml:10:20: There is no picture.*"Maps\.png"/s,
  );
  expect(reportFor(showing("../map.png"))).toMatch(/outside the game file's folder/);
  expect(reportFor(`${MOVES}party: p.csv`)).toMatch(/There is no file .*a\.zip.p\.csv/);
});
