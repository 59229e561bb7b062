import { SOURCE_SANS } from "./source-sans.ts";
import type { Theme } from "./theme.ts";

/** For science fiction: square capitals, slate and amber, cut corners. */
export const consoleTheme: Theme = {
  name: "console",
  fonts: {
    ...SOURCE_SANS,
    heading: {
      file: "@expo-google-fonts/exo-2/700Bold/Exo2_700Bold.ttf",
      letters: "capitals",
      tracking: 0.05,
    },
    aside: SOURCE_SANS.regular,
  },
  inks: {
    text: { hex: "#141a1f", dark: "#e6edf1", black: 1, cmyk: [0, 0, 0, 100] },
    muted: { hex: "#465966", dark: "#a6b7c2", black: 0.72, cmyk: [0, 0, 0, 78] },
    quiet: { hex: "#93a3ae", dark: "#667885", black: 0.4, cmyk: [0, 0, 0, 45] },
    hairline: { hex: "#ccd5dc", dark: "#33424c", black: 0.17, cmyk: [0, 0, 0, 22] },
    paper: { hex: "#ffffff", dark: "#0f1519", black: 0, cmyk: [0, 0, 0, 0] },
    accent: { hex: "#2b5168", dark: "#8fc4e0", black: 0.82, cmyk: [85, 55, 35, 30] },
    warm: { hex: "#a35a00", dark: "#f6b53d", black: 0.5, cmyk: [15, 65, 100, 10] },
    tint1: { hex: "#e9eff3", dark: "#17232b", black: 0.05, cmyk: [15, 6, 4, 0] },
    tint2: { hex: "#d0dde6", dark: "#1d3340", black: 0.1, cmyk: [23, 10, 7, 0] },
    tint3: { hex: "#b2c8d6", dark: "#254658", black: 0.16, cmyk: [34, 15, 10, 0] },
    band: { hex: "#ecf0f3", dark: "#17232b", black: 0.05, cmyk: [15, 7, 6, 0] },
    wash: { hex: "#fdecc6", dark: "#33290f", black: 0.08, cmyk: [0, 7, 26, 0] },
    plate: { hex: "#22303a", dark: "#31475a", black: 0.16, cmyk: [65, 42, 30, 75] },
    onPlate: { hex: "#ffffff", dark: "#ffffff", black: 1, cmyk: [0, 0, 0, 0] },
    trim: { hex: "#f0a81a", dark: "#f0a81a", black: 0.3, cmyk: [0, 38, 95, 0] },
    gauge: { hex: "#3e6278", dark: "#7fb0cc", black: 0.62, cmyk: [78, 50, 35, 20] },
    green: { hex: "#1e7a46", dark: "#1e7a46", black: 0.55, cmyk: [85, 25, 95, 15] },
    red: { hex: "#b3261e", dark: "#b3261e", black: 0.9, cmyk: [20, 100, 100, 10] },
  },
};
