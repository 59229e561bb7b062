import { SOURCE_SANS } from "./source-sans.ts";
import type { Theme, Typeface } from "./theme.ts";

const courier = (style: string): Typeface => ({
  file: `@expo-google-fonts/courier-prime/${style}/CourierPrime_${style}.ttf`,
});

/** For horror and the present day: typed headings, file tabs and stamps. */
export const dossier: Theme = {
  name: "dossier",
  fonts: {
    ...SOURCE_SANS,
    heading: { ...courier("700Bold"), letters: "capitals" },
    aside: courier("400Regular"),
  },
  inks: {
    text: { hex: "#1b1a18", dark: "#ece8df", black: 1, cmyk: [0, 0, 0, 100] },
    muted: { hex: "#4f4a42", dark: "#b8b1a3", black: 0.75, cmyk: [0, 0, 0, 80] },
    quiet: { hex: "#9c958a", dark: "#777065", black: 0.4, cmyk: [0, 0, 0, 45] },
    hairline: { hex: "#d5cfc3", dark: "#403c35", black: 0.17, cmyk: [0, 0, 0, 22] },
    paper: { hex: "#ffffff", dark: "#171614", black: 0, cmyk: [0, 0, 0, 0] },
    accent: { hex: "#a3211b", dark: "#f2968c", black: 0.82, cmyk: [15, 100, 100, 15] },
    warm: { hex: "#2f4a63", dark: "#9dc0e0", black: 0.5, cmyk: [85, 60, 35, 25] },
    tint1: { hex: "#f6f0e2", dark: "#24211a", black: 0.05, cmyk: [3, 5, 15, 0] },
    tint2: { hex: "#eaddbd", dark: "#363020", black: 0.1, cmyk: [7, 11, 29, 0] },
    tint3: { hex: "#dac492", dark: "#4b4126", black: 0.16, cmyk: [13, 20, 47, 0] },
    band: { hex: "#f6f2e8", dark: "#211f1a", black: 0.04, cmyk: [3, 4, 15, 0] },
    wash: { hex: "#faf6ea", dark: "#23201a", black: 0.03, cmyk: [2, 3, 15, 0] },
    plate: { hex: "#e4cd96", dark: "#4b4126", black: 0.12, cmyk: [9, 17, 47, 0] },
    onPlate: { hex: "#1b1a18", dark: "#f5efe0", black: 1, cmyk: [0, 0, 0, 100] },
    trim: { hex: "#9a7f43", dark: "#a88d50", black: 0.55, cmyk: [30, 40, 80, 20] },
    gauge: { hex: "#57524a", dark: "#b8b1a3", black: 0.62, cmyk: [0, 0, 0, 75] },
    green: { hex: "#1e7a46", dark: "#1e7a46", black: 0.55, cmyk: [85, 25, 95, 15] },
    red: { hex: "#b3261e", dark: "#b3261e", black: 0.9, cmyk: [20, 100, 100, 10] },
  },
};
