import { Mistake, mistake, unlessRefused } from "../../../../base/mistake.ts";
import { CARDS, PAPERS, parseSize } from "../../../../base/paper.ts";
import { type InkSet, printChoicesOf, sheetOf } from "../../../../base/print-choices.ts";
import { textOf } from "../../../../base/rich.ts";
import { hasTable } from "../../../../content/figure.ts";
import { FILE_KEYS } from "../../../../content/file-keys.ts";
import { type Publication, publish } from "../../../../content/publication.ts";
import { typeset } from "../../../../content/typeset.ts";
import { FileEditor } from "../../../../document/edit/file-editor.ts";
import { readGame } from "../../../../document/read-game.ts";
import { record } from "../../../../document/schema/record.ts";
import { loadPictureOpener } from "../../../../export/picture/open.ts";
import {
  cardsOf,
  type Printable,
  pagePicture,
  printPdf,
  printWarnings,
  screenOf,
} from "../../../../export/print.ts";
import type { Look } from "../../../../layout/style.ts";
import { lookFor, ownLookOf } from "../../looks.ts";
import { areasOf } from "./areas.ts";
import { liveOddsOf } from "./odds.ts";
import { opened } from "./opened.ts";
import { outlineOf } from "./outline.ts";
import { CATALOGUE, gameFileOf, type Source } from "./source.ts";

/** What the preview shows. `screen` is the side that the file prints. */
export type Shown = "screen" | "gm" | "players" | "cards";

/** Enough for a screen on any display. */
const PREVIEW_DPI = 110;

let last: { key: string; publication: Publication } | undefined;

export async function publicationOf(source: Source): Promise<Publication> {
  const key = JSON.stringify([
    source.text,
    Object.entries(source.pictures).map(([name, each]) => name + each.key),
  ]);
  if (last?.key !== key) last = { key, publication: publish(await gameFileOf(source)) };
  return last.publication;
}

async function printable(
  source: Source,
  shown: Shown,
): Promise<Printable & { ink: InkSet; look: Look }> {
  const publication = await publicationOf(source);
  const look = await lookFor(publication.game.theme, source);
  const choices = printChoicesOf(publication.print);
  const { ink } = choices;
  if (shown !== "cards") {
    const side = shown === "screen" ? choices.side : shown;
    return { ...screenOf(publication, { size: sheetOf(choices), side }, look), ink, look };
  }
  const size = parseSize(publication.print?.cards ?? "poker", CARDS);
  const paper = ink === "press" ? undefined : parseSize(choices.paper, PAPERS);
  return { ...cardsOf(publication, { size, paper }, look), ink, look };
}

/** Where a font lacks some characters, the pages are still shown, with a question mark for each. */
async function previewable(
  source: Source,
  shown: Shown,
): Promise<Awaited<ReturnType<typeof printable>> & { lacking: string[] }> {
  try {
    return { ...(await printable(source, shown)), lacking: [] };
  } catch (error) {
    if (!(error instanceof Mistake) || error.details.code !== "missing-glyph") throw error;
    const { fonts } = await lookFor((await publicationOf(source)).game.theme, source);
    const lacking = [...new Set(source.text)].filter(
      (each) => each > "~" && !fonts.regular.covers(each),
    );
    const text = lacking.reduce((all, each) => all.replaceAll(each, "¿"), source.text);
    return { ...(await printable({ ...source, text }, shown)), lacking };
  }
}

export const makerJobs = {
  opened,

  /** Refuses what is no picture, before it is added. */
  async checkPicture(name: string, bytes: Uint8Array) {
    (await loadPictureOpener())(() => bytes)(name);
  },

  async schema() {
    return record(FILE_KEYS).outline;
  },

  async catalogue() {
    return Object.entries(CATALOGUE).map(([id, text]) => {
      const file = new FileEditor(text);
      const [name, [summary = ""], usedIn] = [
        file.text(["name"]),
        file.texts(["about"]),
        file.texts(["used in"]),
      ];
      return { id, text, name, summary, usedIn };
    });
  },

  /** A mistake in a figure does not stand in the way of these. */
  async odds(source: Source, chosen: Parameters<typeof liveOddsOf>[1]) {
    const published = await publicationOf(source).catch(() => undefined);
    const file = await gameFileOf(source);
    const game = published?.game ?? unlessRefused(() => readGame(file, { party: false }));
    return game && liveOddsOf(game, chosen);
  },

  async outline(source: Source) {
    const publication = await publicationOf(source);
    return {
      outline: outlineOf(publication, await ownLookOf(source.game)),
      warnings: publication.game.warnings,
    };
  },

  async preview(source: Source, shown: Shown) {
    const { pages, overflow, ink, look, lacking } = await previewable(source, shown);
    const pictures = pages.map(async (page) => ({
      title: page.title ?? "",
      panel: page.panel,
      shape: page.width / page.height,
      // Cards are not panels, and a press's bleed would shift the areas.
      areas: shown === "cards" ? [] : areasOf(page),
      svg: await pagePicture(page, ink === "press" ? "colour" : ink, look, PREVIEW_DPI),
    }));
    return {
      overflow,
      lacking,
      warnings: printWarnings(pages, ink),
      pages: await Promise.all(pictures),
    };
  },

  async pdf(source: Source, shown: Shown) {
    const made = await printable(source, shown);
    return printPdf(made, made.ink, made.look);
  },

  /** The range of each row of a random table, shared out evenly or by the weights in its first column. */
  async ranges(rows: string[][], roll: string, ranges: "even" | "weights") {
    const text = JSON.stringify({ name: "Table", figures: { table: { rows, roll, ranges } } });
    const [figure] = publish({ id: "table", file: "table", text }).figures.filter(hasTable);
    if (!figure) throw mistake("missing", "The table has no rows");
    return typeset(figure).rows.map(({ cells }) => textOf(cells[0]?.text ?? []));
  },
};
