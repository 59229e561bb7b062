// Numbers line up in a column only if every digit takes the same room. Most fonts have such digits
// on request. In any other, each digit is centred on the widest one's advance.
//
// It is the loaded glyphs that are widened, so that measuring, outlines and the font embedded in a
// PDF all agree. With narrow glyphs merely spaced out, PDF readers would copy 11 as "1 1", and to
// state other widths than the embedded font's own fails PDF/UA.
import type { Font, Glyph, Path } from "fontkit";
import { at } from "../../base/lists.ts";

/** What fontkit reads, past its typed surface, when it measures a glyph or embeds it. */
interface GlyphInternals {
  _getMetrics(): { advanceWidth: number; leftBearing: number };
}

interface FontInternals {
  "CFF "?: {
    getCharString(id: number): Uint8Array;
    privateDictForGlyph(id: number): { nominalWidthX?: number } | null;
  };
}

/** ASCII, and the dashes, quotes and signs of a table. */
const UNACCENTED = /^[ -~\u00a0\u202f–—‘’“”…−×·•≤≥]*$/;
/** These compose accents and fractions. fontkit would read and try their large tables for any word. */
const IDLE = { ccmp: false, mark: false, mkmk: false, frac: false, numr: false, dnom: false };

/** The OpenType features to shape a word with. Kerning, as of "7.", would undo a number's even steps. */
export function featuresFor(word: string): Record<string, boolean> {
  const kern = !/^\P{L}*\d\P{L}*$/u.test(word);
  return { tnum: true, lnum: true, kern, ...(UNACCENTED.test(word) && IDLE) };
}

export function evenOutDigits(font: Font): void {
  const digits = [..."0123456789"].flatMap(
    (digit) => font.layout(digit, featuresFor(digit)).glyphs,
  );
  const widest = Math.max(...digits.map(({ advanceWidth }) => advanceWidth));
  const narrow = new Set(digits.filter((each) => each.advanceWidth < widest).map(({ id }) => id));
  const getGlyph = font.getGlyph.bind(font);
  font.getGlyph = (id, codePoints) => {
    const glyph = getGlyph(id, codePoints);
    return narrow.has(id) ? widened(glyph, widest) : glyph;
  };
  // A TrueType glyph is embedded with the advance and bearing above. A CFF one has its own inside.
  const cff = (font as FontInternals)["CFF "];
  if (!cff) return;
  const charStrings = new Map(
    [...narrow].map((id) => {
      const width = widest - (cff.privateDictForGlyph(id)?.nominalWidthX ?? 0);
      return [id, charStringOf(font.getGlyph(id).path, width)];
    }),
  );
  const getCharString = cff.getCharString.bind(cff);
  cff.getCharString = (id) => charStrings.get(id) ?? getCharString(id);
}

function widened(glyph: Glyph, advanceWidth: number): Glyph {
  const shift = Math.round((advanceWidth - glyph.advanceWidth) / 2);
  const own = (glyph as unknown as GlyphInternals)._getMetrics();
  const metrics = { ...own, advanceWidth, leftBearing: own.leftBearing + shift };
  return Object.create(glyph, {
    advanceWidth: { value: advanceWidth },
    path: { value: glyph.path.translate(shift, 0) },
    _getMetrics: { value: () => metrics },
  });
}

const OPERATORS: Record<string, number> = { moveTo: 21, lineTo: 5, bezierCurveTo: 8 };
const END_OF_GLYPH = 14;

/** A number in 16.16 fixed point, which the byte 255 announces. */
const operand = (value: number): number[] => [
  255,
  ...[24, 16, 8, 0].map((bits) => (Math.round(value * 0x10000) >> bits) & 0xff),
];

/** A Type 2 charstring: the width, then each step's points, each relative to the one before. */
function charStringOf({ commands }: Path, width: number): Uint8Array {
  const pen = [0, 0];
  const bytes = operand(width);
  for (const { command, args } of commands) {
    for (const [index, value] of args.entries()) {
      bytes.push(...operand(value - at(pen, index % 2)));
      pen[index % 2] = value;
    }
    // A contour closes by itself.
    const operator = OPERATORS[command];
    if (operator) bytes.push(operator);
  }
  return Uint8Array.from([...bytes, END_OF_GLYPH]);
}
