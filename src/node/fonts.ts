import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import type { Look } from "../layout/style.ts";
import { fontsFrom } from "../layout/text/fonts.ts";
import { DEFAULT_THEME } from "../theme/themes.ts";
import { fileAt } from "./disk.ts";
import { require } from "./package.ts";

/** An author's font goes by its path, and a theme's by its package. */
export const fontFile = (file: string): Uint8Array =>
  (isAbsolute(file) && fileAt(file)?.read()) || readFileSync(require.resolve(file));

/** A theme with its fonts, each of which is read when it is first used. */
export function loadLook(theme = DEFAULT_THEME): Look {
  return { theme, fonts: fontsFrom(theme.fonts, fontFile) };
}
