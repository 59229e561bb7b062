import { setImmediate } from "node:timers/promises";
import { Resvg } from "@resvg/resvg-js";

/** Takes a portable SVG, whose text is already outlines, so no fonts are needed. */
export async function renderPng(svg: string, pixelsWide: number): Promise<Uint8Array> {
  const options = {
    font: { loadSystemFonts: false },
    fitTo: { mode: "width", value: Math.round(pixelsWide) },
  } as const;
  const png = new Resvg(svg, options).render().asPng();
  // resvg's pixels are freed only between turns of the event loop.
  await setImmediate();
  return png;
}
