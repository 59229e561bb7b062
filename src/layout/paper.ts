export interface Size {
  width: number;
  height: number;
}

const INCH = 72;
const MILLIMETRE = INCH / 25.4;

/** Upright, in points. */
export const PAPERS = {
  letter: { label: "Letter", width: 8.5 * INCH, height: 11 * INCH },
  a4: { label: "A4", width: 210 * MILLIMETRE, height: 297 * MILLIMETRE },
} as const;

export const ORIENTATIONS = ["landscape", "portrait"] as const;

export type Orientation = (typeof ORIENTATIONS)[number];

/** Home printers lose up to this much at each edge. */
export const MARGIN = INCH / 2;

export function turned({ width, height }: Size, orientation: Orientation): Size {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  return orientation === "landscape"
    ? { width: long, height: short }
    : { width: short, height: long };
}
