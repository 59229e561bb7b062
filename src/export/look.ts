import type { InkSet } from "../base/print-choices.ts";
import type { Look } from "../layout/style.ts";
import type { Fonts } from "../layout/text/fonts.ts";
import { type Palette, paletteOf } from "../theme/palette.ts";

/** All that it takes to draw a scene. */
export interface Materials {
  fonts: Fonts;
  palette: Palette;
}

export function materialsOf({ fonts, theme }: Look, inks: InkSet): Materials {
  return { fonts, palette: paletteOf(theme, inks) };
}
