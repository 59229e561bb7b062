import { setImmediate } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { Resvg } from "@resvg/resvg-js";
import { within } from "../dice/limits.ts";
import { INCH, type Size } from "../layout/paper.ts";

const MOST_PIXELS = 100_000_000;
/** The signature and the header chunk, which every PNG starts with. */
const HEADER_BYTES = 33;

/** Takes a portable SVG, whose text is already outlines, so no fonts are needed. */
export async function renderPng(
  { svg, size }: { svg: string; size: Size },
  dpi: number,
): Promise<Uint8Array> {
  const pixels = (length: number): number => Math.round((length * dpi) / INCH);
  const [width, height] = [pixels(size.width), pixels(size.height)];
  within(width * height, MOST_PIXELS, "This picture has too many pixels");
  // resvg rounds a physical size before it scales, which would leave a page a pixel or two off.
  const sized = svg.replace(
    / width="[^"]+" height="[^"]+"/,
    ` width="${width}" height="${height}" preserveAspectRatio="none"`,
  );
  const png = new Resvg(sized, { font: { loadSystemFonts: false } }).render().asPng();
  // resvg's pixels are freed only between turns of the event loop.
  await setImmediate();
  return Buffer.concat([
    png.subarray(0, HEADER_BYTES),
    resolutionChunk(dpi),
    png.subarray(HEADER_BYTES),
  ]);
}

/** Without this chunk, a word processor takes the picture for 72 or 96 dpi. */
function resolutionChunk(dpi: number): Buffer {
  const perMetre = Math.round(dpi / 0.0254);
  const chunk = Buffer.alloc(21);
  chunk.writeUInt32BE(9, 0);
  chunk.write("pHYs", 4, "latin1");
  chunk.writeUInt32BE(perMetre, 8);
  chunk.writeUInt32BE(perMetre, 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return chunk;
}
