import { Mistake } from "../dice/mistake.ts";
import { type Block, isFigure, type Panel } from "../figures/figure.ts";
import { type Arrangement, arrange } from "./arrange.ts";
import { measure } from "./block.ts";
import { type Box, fixed, gap, stack } from "./box.ts";
import type { Fonts } from "./fonts.ts";
import { titled } from "./heading.ts";
import { MARGIN, type Size } from "./paper.ts";
import { lineHeight, paragraph, setLine, widthOf } from "./paragraph.ts";
import { moved, rule, type Scene, tagged } from "./scene.ts";
import { SCREEN_SIZES, type Style, scaled } from "./style.ts";

/** Type grows to fill a panel. Each step up is worth a little looseness or strain. */
const SCALES = [1, 1.07, 1.14, 1.21, 1.29];
const WORTH_OF_GROWTH = 0.22;

export function screenScenes(panels: readonly Panel[], size: Size, fonts: Fonts): Scene[] {
  const style = { ...SCREEN_SIZES, fonts };
  return panels.map((panel, index) =>
    panelScene(panel, `Panel ${index + 1} of ${panels.length}`, size, style),
  );
}

function panelScene(panel: Panel, folio: string, size: Size, style: Style): Scene {
  const width = size.width - 2 * MARGIN;
  const [head, foot] = [headOf(panel, style, width), footOf(panel.footer, folio, style, width)];
  const height = size.height - 2 * MARGIN - head.best - foot.best;
  const body = bestArrangement(panel, style, width, height);
  if (!body) throw new Mistake(`The panel "${panel.title}" holds more than fits`);
  const page = stack([head, fixed(height, () => body.box.draw(height)), foot]);
  return { ...size, nodes: [moved(MARGIN, MARGIN, page.draw(page.best))] };
}

function bestArrangement(
  { blocks, title }: Panel,
  base: Style,
  width: number,
  height: number,
): Arrangement | undefined {
  const needsTitle = (block: Block): boolean =>
    !isFigure(block) || block.title !== title || !!block.subtitle || block.table.unitIn === "title";
  let best: Arrangement | undefined;
  for (const scale of SCALES) {
    const style = scaled(base, scale);
    const found = arrange(
      blocks.map((block) => measure(block, style, needsTitle(block))),
      width,
      height,
      style.figure,
    );
    if (!found) break;
    const cost = found.cost - (scale - 1) * WORTH_OF_GROWTH;
    if (!best || cost < best.cost) best = { ...found, cost };
  }
  return best;
}

function headOf({ title, subtitle }: Panel, { fonts, figure, body }: Style, width: number): Box {
  const thickness = figure / 8;
  return stack([
    titled(
      "title",
      {
        text: title,
        pen: { fonts, size: figure * 2, weight: "bold", ink: "accent", leading: 1.1 },
      },
      { text: subtitle, pen: { fonts, size: body * 1.04, ink: "muted" } },
      width,
      "right",
    ),
    gap(figure * 0.12),
    fixed(thickness, () => [
      tagged("decoration", [rule(0, thickness / 2, width, thickness, "accent")]),
    ]),
    gap(figure * 0.75),
  ]);
}

function footOf(text: string, folio: string, { fonts, figure }: Style, width: number): Box {
  const pen = { fonts, size: 9, ink: "muted" } as const;
  const note = paragraph(text, pen, width - widthOf(folio, pen) - pen.size * 2);
  const line = fixed(note.best, () => [
    tagged("paragraph", note.draw(note.best)),
    tagged("decoration", setLine(folio, pen, width, note.best - lineHeight(pen) / 2, "right")),
  ]);
  return stack([gap(figure * 0.75), line]);
}
