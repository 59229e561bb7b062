import { within } from "../base/limits.ts";
import { concatenated } from "../base/lists.ts";
import { INCH } from "../base/paper.ts";

// What making a PNG takes before and after the rendering itself, in Node and in a browser.

const MOST_PIXELS = 100_000_000;
const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** The signature and the header chunk, which every PNG starts with. */
const HEADER_BYTES = 33;

/** A portable SVG with its size in whole pixels. Renderers round a physical size each their own way. */
export function inPixels(
  portable: string,
  dpi: number,
): { svg: string; width: number; height: number } {
  const [stated = "", ...points] = / width="([\d.]+)pt" height="([\d.]+)pt"/.exec(portable) ?? [];
  const [width = 0, height = 0] = points.map((length) => Math.round((Number(length) * dpi) / INCH));
  within(width * height, MOST_PIXELS, "This picture has too many pixels");
  return {
    width,
    height,
    svg: portable.replace(
      stated,
      ` width="${width}" height="${height}" preserveAspectRatio="none"`,
    ),
  };
}

const CRC_STEPS = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++)
    crc = (crc >>> 8) ^ (CRC_STEPS[(crc ^ (bytes[index] as number)) & 0xff] as number);
  return ~crc;
}

/** Numbers of four bytes each, and then single bytes. */
function fields(long: readonly number[], short: readonly number[]): Uint8Array {
  const bytes = long.flatMap((number) => [24, 16, 8, 0].map((bits) => number >>> bits));
  return Uint8Array.from([...bytes, ...short]);
}

function chunk(name: string, data: Uint8Array = new Uint8Array()): Uint8Array {
  const body = concatenated([new TextEncoder().encode(name), data]);
  return concatenated([fields([data.length], []), body, fields([crc32(body)], [])]);
}

/** A file of 8-bit RGB, from its rows as PNG packs them. */
export function pngOf(width: number, height: number, packed: Uint8Array): Uint8Array {
  const header = chunk("IHDR", fields([width, height], [8, 2, 0, 0, 0]));
  return concatenated([SIGNATURE, header, chunk("IDAT", packed), chunk("IEND")]);
}

/** Without a pHYs chunk, a word processor takes the picture for 72 or 96 dpi. */
export function withResolution(png: Uint8Array, dpi: number): Uint8Array<ArrayBuffer> {
  const perMetre = Math.round(dpi / 0.0254);
  const resolution = chunk("pHYs", fields([perMetre, perMetre], [1]));
  return concatenated([png.subarray(0, HEADER_BYTES), resolution, png.subarray(HEADER_BYTES)]);
}
