/** A typeface's `web`, for a family from Fontsource and a style such as "400Regular_Italic". */
export function fontsource(family: string, style: string): string {
  const slope = style.endsWith("Italic") ? "italic" : "normal";
  return `@fontsource/${family}/files/${family}-*-${Number.parseInt(style, 10)}-${slope}.woff2`;
}
