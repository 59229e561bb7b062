import type { ThemeName } from "../base/theme-names.ts";
import { consoleTheme } from "./console.ts";
import { dossier } from "./dossier.ts";
import { plain } from "./plain.ts";
import type { Theme } from "./theme.ts";
import { tome } from "./tome.ts";

export const THEMES: Record<ThemeName, Theme> = { plain, tome, console: consoleTheme, dossier };

export const DEFAULT_THEME = THEMES.plain;
