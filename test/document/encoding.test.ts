import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { readText } from "../../src/node/game-files.ts";
import { reportOf } from "../support/games.ts";
import { scratch } from "../support/scratch.ts";

const read = (bytes: Uint8Array) => readText(join(scratch({ "t.csv": bytes }), "t.csv"));

const WESTERN = [
  "Name,Wits\nSample,1\n",
  "Name\nSample Zoë",
  "Item\nCafé",
  "Roll,Result\n1–2,Miss\n",
  "Cost\n5 €\n",
  "Weapon,Near,Far\nBow,10,20\nAxe,15,25\n",
];
const OTHERS = ["Имя,Сила\nОбразец,3\n", "Όνομα,Δύναμη\nΔείγμα,3\n", "name: Dice 🎲\n"];

describe.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", false],
  ["utf-16le", true],
  ["utf-16be", false],
  ["utf-16be", true],
  ["windows-1252", false],
])("%s, with a mark: %s", (encoding, addBOM) => {
  test.each([...WESTERN, ...(encoding.startsWith("utf") ? OTHERS : [])])("%j opens", (text) => {
    expect(read(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });
});

test.each(["utf-8", "windows-1252"])(
  "one accent at the end of a long %s file is seen",
  (encoding) => {
    const text = `${"Rope,5\n".repeat(40_000)}Épée,7\n`;
    expect(read(iconv.encode(text, encoding)).slice(-14)).toBe("Rope,5\nÉpée,7\n");
  },
);

test("text that starts as a binary format does opens once it has a mark", () => {
  const text = "BMI,Effect\n20,None\n";
  expect(read(iconv.encode(text, "utf-16le", { addBOM: true }))).toBe(text);
  expect(read(iconv.encode(text, "utf-8", { addBOM: true }))).toBe(text);
});

test("a file that is not text is refused, with the way out", () => {
  expect(
    reportOf(() =>
      read(
        Buffer.from("%PDF-1.7\n%\xe2\xe3\xcf\xd3\nstream\nx\x9c\x03\x00\x00\x00\x00\x01", "latin1"),
      ),
    ),
  ).toMatch(/t\.csv could not be read as text\nSave it as UTF-8/);
});
