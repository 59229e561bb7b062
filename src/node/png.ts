import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { deflateSync } from "node:zlib";
import { type RenderedImage, Resvg } from "@resvg/resvg-js";
import { inPixels, pngOf, withResolution } from "../export/png.ts";

const MOST_UNFREED_PIXELS = 12_000_000;

let unfreedPixels = 0;

/** resvg's pixels are freed only after a collection, and V8 cannot see how large they are. */
function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  unfreedPixels = 0;
}

/** Turns RGBA into a PNG's rows of RGB where it lies, unless some pixel is not opaque. */
function opaqueRows(pixels: Buffer, width: number, height: number): Uint8Array | undefined {
  const view = new DataView(pixels.buffer, pixels.byteOffset, pixels.length);
  let to = 0;
  for (let from = 0, row = 0; row < height; row++) {
    const start = to++;
    for (const end = from + width * 4; from < end; from += 4, to += 3) {
      const pixel = view.getInt32(from, true);
      if (pixel >> 24 !== -1) return undefined;
      view.setInt16(to, pixel, true);
      view.setInt8(to + 2, pixel >> 16);
    }
    // A row starts with its filter, which is none.
    pixels[start] = 0;
  }
  return pixels.subarray(0, to);
}

/**
 * Flat inks on paper pack as well with no filter and a light deflate, in a quarter of the time that
 * resvg's encoder takes. That is still the one to undo premultiplied colours.
 */
function flatPng(image: RenderedImage): Uint8Array {
  const { width, height } = image;
  const rows = opaqueRows(image.pixels, width, height);
  return rows ? pngOf(width, height, deflateSync(rows, { level: 3 })) : image.asPng();
}

/** Takes a portable SVG, whose text is already outlines, so no fonts are needed. */
export async function renderPng(portable: string, dpi: number): Promise<Uint8Array> {
  const { svg, width, height } = inPixels(portable, dpi);
  if (unfreedPixels > MOST_UNFREED_PIXELS) collectGarbage();
  // The freeing itself waits for a turn of the event loop, as does Ctrl-C.
  await setImmediate();
  unfreedPixels += width * height;
  const image = new Resvg(svg, { font: { loadSystemFonts: false } }).render();
  return withResolution(svg.includes("<image") ? image.asPng() : flatPng(image), dpi);
}
