import type { Place } from "./place.ts";

/** Rows from the top, of red, green, blue and opacity. Each colour is multiplied by its opacity. */
export interface Bitmap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A picture's pixels, upright. Nothing else of its file is kept, so nothing else can be published. */
export interface Picture extends Bitmap {
  /** As the game file spells it. */
  name: string;
  /** What it was saved as, and so what suits it. */
  format: "jpg" | "png";
  /** Whether it only holds the place of one that is missing. */
  standsIn?: boolean;
}

/** A picture where a game file names it. One that is named twice is one `Picture`. */
export interface NamedPicture {
  picture: Picture;
  place: Place;
}
