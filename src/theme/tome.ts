import type { Theme, Typeface } from "./theme.ts";

const alegreya = (style: string): Typeface => ({
  file: `@expo-google-fonts/alegreya/${style}/Alegreya_${style}.ttf`,
});

/** For fantasy: a book face, small capitals, deep red and gold. */
export const tome: Theme = {
  name: "tome",
  fonts: {
    regular: alegreya("400Regular"),
    semibold: alegreya("600SemiBold"),
    bold: alegreya("700Bold"),
    italic: alegreya("400Regular_Italic"),
    boldItalic: alegreya("700Bold_Italic"),
    heading: { ...alegreya("700Bold"), letters: "small capitals", tracking: 0.02 },
    aside: alegreya("400Regular_Italic"),
  },
  inks: {
    text: { hex: "#1f1712", dark: "#f1e8d8", black: 1, cmyk: [0, 0, 0, 100] },
    muted: { hex: "#5c4b3b", dark: "#c2b29a", black: 0.72, cmyk: [0, 0, 0, 78] },
    quiet: { hex: "#a99a82", dark: "#80715c", black: 0.4, cmyk: [0, 0, 0, 45] },
    hairline: { hex: "#dfd3b9", dark: "#463a2d", black: 0.17, cmyk: [0, 0, 0, 22] },
    paper: { hex: "#ffffff", dark: "#1a1410", black: 0, cmyk: [0, 0, 0, 0] },
    accent: { hex: "#7a1c1c", dark: "#f0a094", black: 0.82, cmyk: [25, 100, 90, 25] },
    warm: { hex: "#8a6410", dark: "#e2b955", black: 0.5, cmyk: [20, 45, 100, 20] },
    tint1: { hex: "#f8f1e0", dark: "#271e15", black: 0.05, cmyk: [2, 5, 16, 0] },
    tint2: { hex: "#efdfb9", dark: "#3a2c19", black: 0.1, cmyk: [4, 11, 31, 0] },
    tint3: { hex: "#e3c98c", dark: "#503c1c", black: 0.16, cmyk: [8, 19, 50, 0] },
    band: { hex: "#f5ecd7", dark: "#271e15", black: 0.06, cmyk: [3, 6, 18, 0] },
    wash: { hex: "#fbf7ec", dark: "#231b14", black: 0.03, cmyk: [1, 3, 15, 0] },
    plate: { hex: "#7a1c1c", dark: "#6e1c1c", black: 0.14, cmyk: [25, 100, 90, 25] },
    onPlate: { hex: "#ffffff", dark: "#fff6e6", black: 1, cmyk: [0, 0, 0, 0] },
    trim: { hex: "#a9832c", dark: "#c9a145", black: 0.45, cmyk: [25, 42, 100, 10] },
    gauge: { hex: "#a9832c", dark: "#c9a145", black: 0.55, cmyk: [25, 42, 100, 10] },
    green: { hex: "#1e7a46", dark: "#1e7a46", black: 0.55, cmyk: [85, 25, 95, 15] },
    red: { hex: "#b3261e", dark: "#b3261e", black: 0.9, cmyk: [20, 100, 100, 10] },
  },
};
