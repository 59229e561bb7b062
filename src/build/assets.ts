import { drawPdf } from "../draw/pdf.ts";
import { portableSvg } from "../draw/svg.ts";
import { describe } from "../figures/describe.ts";
import type { Publication } from "../figures/publication.ts";
import { figureScene } from "../layout/block.ts";
import type { Fonts } from "../layout/fonts.ts";
import { screenScenes } from "../layout/panel.ts";
import { PAPERS, turned } from "../layout/paper.ts";
import { BOOK_SIZES } from "../layout/style.ts";
import {
  figureAddress,
  previewAddress,
  SHIPPED_SCREENS,
  screenAddress,
} from "../outputs/addresses.ts";
import { writeInto } from "./files.ts";
import { renderPng } from "./png.ts";

const FIGURE_WIDTH = 504;
const PREVIEW_PIXELS = 1320;

/** Writes a game's figures and screens, and returns the titles of the pages that it previewed. */
export async function writeAssets(
  { game, figures, panels }: Publication,
  fonts: Fonts,
  out: string,
): Promise<string[]> {
  for (const figure of figures) {
    const scene = figureScene(figure, { ...BOOK_SIZES, fonts }, FIGURE_WIDTH);
    const svg = portableSvg(scene, fonts, { title: figure.title, description: describe(figure) });
    writeInto(out, figureAddress(game.id, figure.id, "svg"), svg);
    writeInto(
      out,
      figureAddress(game.id, figure.id, "png"),
      await renderPng(svg, (scene.width * 300) / 72),
    );
  }
  for (const screen of SHIPPED_SCREENS) {
    const scenes = screenScenes(panels, turned(PAPERS[screen.paper], screen.orientation), fonts);
    writeInto(
      out,
      screenAddress(game.id, screen),
      await drawPdf(scenes, fonts, `${game.name}: GM screen`),
    );
    if (screen !== SHIPPED_SCREENS[0]) continue;
    for (const [index, scene] of scenes.entries()) {
      const svg = portableSvg(scene, fonts, { title: "", description: "" });
      writeInto(out, previewAddress(game.id, index + 1), await renderPng(svg, PREVIEW_PIXELS));
    }
  }
  return panels.map(({ title }) => title);
}
