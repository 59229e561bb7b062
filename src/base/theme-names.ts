/** A game file may name these. What each one is stands in `theme`, which a look-up never loads. */
export const THEME_NAMES = ["plain", "tome", "console", "dossier"] as const;

export type ThemeName = (typeof THEME_NAMES)[number];
