import { setImmediate } from "node:timers/promises";
import { Resvg } from "@resvg/resvg-js";
import { inPixels, withResolution } from "../draw/png.ts";

/** Takes a portable SVG, whose text is already outlines, so no fonts are needed. */
export async function renderPng(svg: string, dpi: number): Promise<Uint8Array> {
  const png = new Resvg(inPixels(svg, dpi).svg, { font: { loadSystemFonts: false } })
    .render()
    .asPng();
  // resvg's pixels are freed only between turns of the event loop.
  await setImmediate();
  return withResolution(png, dpi);
}
