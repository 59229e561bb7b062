import { at } from "../dice/lists.ts";
import { INK_SETS } from "../draw/theme.ts";
import type { Publication } from "../figures/publication.ts";
import { CARDS, PAPERS, turned } from "../layout/paper.ts";
import type { Scene } from "../layout/scene.ts";
import {
  cardsName,
  figureAddress,
  previewAddress,
  printAddress,
  SHIPPED_PAPERS,
  SHIPPED_SHEETS,
  screenName,
} from "../outputs/addresses.ts";
import { exporterOf } from "../outputs/figure.ts";
import { FILE_FORMATS } from "../outputs/formats.ts";
import type { Look } from "../outputs/look.ts";
import { cardsOf, type Printable, pagePicture, printPdf, screenOf } from "../outputs/print.ts";
import { writeInto } from "./files.ts";
import { renderPng } from "./png.ts";

const PREVIEW_DPI = 120;
const MOST_PREVIEWS = 6;

/** Writes a game's figures, screens and cards, and returns the titles of the panels it previewed. */
export async function writeAssets(
  publication: Publication,
  look: Look,
  out: string,
): Promise<string[]> {
  const { game, figures } = publication;
  const print = async (
    name: string,
    printable: Printable,
    inks: (typeof INK_SETS)[number],
  ): Promise<void> =>
    writeInto(out, printAddress(game.id, name), await printPdf(printable, inks, look));
  const preview = async (name: Parameters<typeof previewAddress>[1], page: Scene): Promise<void> =>
    writeInto(
      out,
      previewAddress(game.id, name),
      await renderPng(pagePicture(page, "colour", look), PREVIEW_DPI),
    );

  for (const figure of figures) {
    const exported = exporterOf(figure, look, renderPng);
    for (const format of FILE_FORMATS)
      writeInto(out, figureAddress(game.id, figure.id, format), await exported(format));
  }

  let previewed: Scene[] = [];
  for (const sheet of SHIPPED_SHEETS) {
    const size = turned(PAPERS[sheet.paper], sheet.orientation);
    const [screen, players] = [
      screenOf(publication, { size }, look.fonts),
      screenOf(publication, { size, side: "players" }, look.fonts),
    ];
    for (const inks of INK_SETS) {
      await print(screenName("screen", sheet, inks), screen, inks);
      await print(screenName("players", sheet, inks), players, inks);
    }
    if (sheet !== SHIPPED_SHEETS[0]) continue;
    previewed = screen.pages.slice(0, MOST_PREVIEWS);
    for (const [index, page] of previewed.entries()) await preview(index + 1, page);
    await preview("players", at(players.pages, 0));
  }

  for (const paper of SHIPPED_PAPERS) {
    const cards = cardsOf(publication, { size: CARDS.poker, paper: PAPERS[paper] }, look.fonts);
    for (const inks of ["colour", "grey"] as const)
      await print(cardsName("poker", paper, inks), cards, inks);
    if (paper === "letter") await preview("cards", at(cards.pages, 0));
  }
  await print(
    cardsName("poker", "", "press"),
    cardsOf(publication, { size: CARDS.poker, paper: undefined }, look.fonts),
    "press",
  );
  return previewed.map(({ title = "" }) => title);
}
