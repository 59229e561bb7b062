import { readFileSync } from "node:fs";
import type { Look } from "../layout/style.ts";
import { fontsFrom } from "../layout/text/fonts.ts";
import { DEFAULT_THEME } from "../theme/themes.ts";
import { require } from "./package.ts";

/** A theme with its fonts, each of which is read when it is first used. */
export function loadLook(theme = DEFAULT_THEME): Look {
  return { theme, fonts: fontsFrom(theme.fonts, (file) => readFileSync(require.resolve(file))) };
}
