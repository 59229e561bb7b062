import type { Look } from "../layout/style.ts";
import { fontsFrom } from "../layout/text/fonts.ts";
import { DEFAULT_THEME } from "../theme/themes.ts";
import { fontFile } from "./font-file.ts";

/** A theme with its fonts, each of which is read when it is first used. */
export function loadLook(theme = DEFAULT_THEME): Look {
  return { theme, fonts: fontsFrom(theme.fonts, fontFile) };
}
