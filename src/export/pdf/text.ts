// pdfkit's own `text` measures a line twice more and takes nine operators to show it.
import { at } from "../../base/lists.ts";
import type { Text } from "../../layout/scene.ts";
import type { PdfFont } from "./pdfkit.ts";

const rounded = (length: number): number => Math.round(length * 1e4) / 1e4;

/** A move between glyphs, which closes one string of them and opens the next. */
const moveBy = (length: number): string => (rounded(length) ? `>${rounded(-length)}<` : "");

/** The operators that show a line of text, on a page whose y runs down. */
export function textOperators({ text, x, y, size }: Text, font: PdfFont, slant: number): string {
  const [codes, positions] = font.encode(text.replaceAll("\n", ""));
  const shown = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, index) => {
    const glyph = moveBy(xOffset) + at(codes, index) + moveBy(xAdvance - advanceWidth - xOffset);
    const rise = rounded((yOffset * size) / 1000);
    return rise ? `>] TJ ${rise} Ts [<${glyph}>] TJ 0 Ts [<` : glyph;
  });
  const matrix = `1 0 ${slant} -1 ${rounded(x)} ${rounded(y)}`;
  return `BT /${font.id} ${rounded(size)} Tf ${matrix} Tm [<${shown.join("")}>] TJ ET`;
}
