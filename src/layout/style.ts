import type { Fonts } from "./fonts.ts";

export interface Sizes {
  /** The numbers that people look up, and the titles over them. */
  figure: number;
  body: number;
  /** Notes, and the text of charts. */
  small: number;
}

export interface Style extends Sizes {
  fonts: Fonts;
}

/** For a screen, read at arm's length. Panels only ever grow from these. */
export const SCREEN_SIZES: Sizes = { figure: 14, body: 12.5, small: 11 };

/** For a figure in a book. */
export const BOOK_SIZES: Sizes = { figure: 10, body: 9.5, small: 8.5 };

/** The height of capitals and digits, in ems. */
export const CAP_HEIGHT = 0.66;

export function scaled(style: Style, scale: number): Style {
  const grown = (size: number): number => Math.round(size * scale * 4) / 4;
  return {
    ...style,
    figure: grown(style.figure),
    body: grown(style.body),
    small: grown(style.small),
  };
}
