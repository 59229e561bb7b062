// Widens a font's narrow digits in the copy that a PDF embeds. With narrow glyphs merely spaced out,
// readers would copy 11 as "1 1", and to state other widths than the font's own fails PDF/UA.
import type { Font, Glyph, Path } from "fontkit";
import { at } from "../../base/lists.ts";
import type { EvenDigits } from "../../layout/text/digits.ts";

/** What fontkit reads, past its typed surface, when it embeds a glyph. */
interface GlyphInternals {
  _getMetrics(): { advanceWidth: number; leftBearing: number };
}

interface FontInternals {
  "CFF "?: {
    getCharString(id: number): Uint8Array;
    privateDictForGlyph(id: number): { nominalWidthX?: number } | null;
  };
}

export function widenDigits(font: Font, { advance, shifts }: EvenDigits): void {
  const getGlyph = font.getGlyph.bind(font);
  font.getGlyph = (id, codePoints) => {
    const [glyph, shift] = [getGlyph(id, codePoints), shifts.get(id)];
    return shift === undefined ? glyph : widened(glyph, advance, shift);
  };
  // A TrueType glyph is embedded with the advance and bearing above. A CFF one has its own inside.
  const cff = (font as FontInternals)["CFF "];
  if (!cff) return;
  const charStrings = new Map(
    [...shifts.keys()].map((id) => {
      const width = advance - (cff.privateDictForGlyph(id)?.nominalWidthX ?? 0);
      return [id, charStringOf(font.getGlyph(id).path, width)];
    }),
  );
  const getCharString = cff.getCharString.bind(cff);
  cff.getCharString = (id) => charStrings.get(id) ?? getCharString(id);
}

function widened(glyph: Glyph, advanceWidth: number, shift: number): Glyph {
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
