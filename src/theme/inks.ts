/** A colour by its job. A theme decides what it is in RGB, CMYK or grey. */
export type Ink =
  | "text"
  | "muted"
  | "quiet"
  | "hairline"
  | "paper"
  | "accent"
  | "warm"
  | "tint1"
  | "tint2"
  | "tint3"
  /** Alternate rows of a table. */
  | "band"
  /** The ground of a boxed text or a summary row. */
  | "wash"
  /** The ground of a heading, and the text on it. */
  | "plate"
  | "onPlate"
  /** Ornament, and a number that stands on it. */
  | "trim"
  | "onTrim"
  /** The bars in a table. */
  | "gauge"
  | "green"
  | "red";

/** In percent. */
export type Cmyk = readonly [cyan: number, magenta: number, yellow: number, black: number];

/** One ink in each way of printing. */
export interface Swatch {
  /** For a screen or a home printer, as six hex digits. */
  hex: string;
  /** For a dark page. */
  dark: string;
  /** For grey print, as a share of black. */
  black: number;
  cmyk: Cmyk;
}
