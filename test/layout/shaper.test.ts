import { create } from "fontkit";
import { expect, test } from "vitest";
import { loadLook } from "../../src/node/fonts.ts";
import { themeOf } from "../../src/theme/own-look.ts";

const { regular } = loadLook(themeOf("tome", {})).fonts;
const textsOf = (word) =>
  regular.words(word).flatMap(({ glyphs }) => glyphs.map((each) => each.text));

test("a ligature stands for all its letters, so that a PDF's text can be copied", () => {
  expect(textsOf("fire")).toEqual(["fi", "r", "e"]);
});

test("an accent stays with the text, whether or not the font has one glyph for both", () => {
  for (const word of ["épée", "e\u0301pe\u0301e", "q\u0301uest"])
    expect(textsOf(word).join("").normalize()).toBe(word.normalize());
});

test("a soft hyphen takes no room, and is not copied", () => {
  expect(textsOf("war\u00adlock").join("")).toBe("warlock");
  expect(regular.width("war\u00adlock")).toBeCloseTo(regular.width("warlock"), 9);
});

test.each(["AVATAR", "Waffle", "Touché"])("%s is as wide as another shaper has it", (word) => {
  const font = create(regular.bytes);
  const expected = font.layout(word, ["tnum", "lnum"]).advanceWidth / font.unitsPerEm;
  expect(regular.width(word)).toBeCloseTo(expected, 9);
});
