import { inlineSvg } from "../draw/svg.ts";
import { describe } from "../figures/describe.ts";
import type { Die, Figure } from "../figures/figure.ts";
import { figureScene } from "../layout/block.ts";
import { diceWidth, drawDice } from "../layout/dice.ts";
import type { Fonts } from "../layout/fonts.ts";
import { moved } from "../layout/scene.ts";

/** A chart is laid out twice, so that its text is the right size on a phone and on a desk. */
const CHART_SIZES = [
  { name: "narrow", width: 328, text: 12.5 },
  { name: "wide", width: 720, text: 14.5 },
];

export function chartPictures(figure: Figure, fonts: Fonts): { name: string; svg: string }[] {
  return CHART_SIZES.map(({ name, width, text }) => {
    const style = { fonts, figure: text, body: text, small: text };
    const scene = figureScene({ ...figure, note: undefined }, style, width, false);
    return { name, svg: inlineSvg(scene, describe(figure)) };
  });
}

export function dicePicture(dice: readonly Die[], fonts: Fonts, description: string): string {
  const size = 30;
  const nodes = [moved(2, 2, drawDice(dice, size, { fonts, small: 0 }))];
  return inlineSvg({ width: diceWidth(dice, size) + 4, height: size + 4, nodes }, description);
}
