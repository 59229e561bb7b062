import { ORIENTATIONS, type Orientation, type PAPERS } from "../layout/paper.ts";

// People link to these and embed them, so none may ever change.

export interface ShippedScreen {
  paper: keyof typeof PAPERS;
  orientation: Orientation;
}

export const SHIPPED_SCREENS: ShippedScreen[] = (["letter", "a4"] as const).flatMap((paper) =>
  ORIENTATIONS.map((orientation) => ({ paper, orientation })),
);

export const pageAddress = (game: string): string => `${game}/`;

export const screenAddress = (game: string, { paper, orientation }: ShippedScreen): string =>
  `${game}/print/screen-${paper}-${orientation}.pdf`;

export const previewAddress = (game: string, page: number): string =>
  `${game}/print/preview-${page}.png`;

export const figureAddress = (game: string, figure: string, format: string): string =>
  `${game}/figures/${figure}.${format}`;
