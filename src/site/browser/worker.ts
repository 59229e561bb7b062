// The heavy work of the site, which runs in a worker: the same code as the command line's.

import { expose } from "comlink";
import { Mistake, mistake } from "../../base/mistake.ts";
import { CARDS, PAPERS, parseSize, parseWidth } from "../../base/paper.ts";
import type { InkSet, PrintChoices } from "../../base/print-choices.ts";
import { printChoicesOf, sheetOf } from "../../base/print-choices.ts";
import { textOf } from "../../base/rich.ts";
import type { Figure } from "../../content/figure.ts";
import { type Publication, publish } from "../../content/publication.ts";
import { questionsFor, rollsFigure, summarise, type View } from "../../content/rolls.ts";
import { typedRolls } from "../../dice/typed-roll.ts";
import { gameFileAmong } from "../../document/lenders.ts";
import { exporterOf } from "../../export/figure.ts";
import type { FileFormat } from "../../export/formats.ts";
import { cardsOf, type Printable, pagePicture, printPdf, screenOf } from "../../export/print.ts";
import { chartHtml, tableHtml } from "../../export/web/pictures.ts";
import type { Look } from "../../layout/style.ts";
import { ENGLISH } from "../../locale/languages.ts";
import type { Weight } from "../../theme/theme.ts";
import { type LookChoices, lookFor, ownLookOf } from "./looks.ts";
import { outlineOf } from "./make/outline.ts";

export interface MakerChoices extends PrintChoices, LookChoices {
  card: string;
  /** The panels to leave out, counted from 0. */
  omitted: number[];
}

export interface FigureChoices extends LookChoices {
  width: string;
  format: FileFormat;
  ink?: InkSet;
}

/** The calculator sets none of a user's Markdown, so it need not wait for italics. */
const UPRIGHT: readonly Weight[] = ["regular", "semibold", "bold", "heading", "aside"];

const BUNDLED = Object.fromEntries(
  Object.entries(
    import.meta.glob<string>("../../../content/*.yaml", {
      query: "?raw",
      import: "default",
      eager: true,
    }),
  ).map(([path, text]) => [path.replace(/.*\/|\.yaml$/g, ""), text]),
);

const NO_FOLDER = 'Paste its text under "from", indented, in place of its name.';

let last: { text: string; publication: Publication } | undefined;

function publicationOf(text: string): Publication {
  if (last?.text !== text)
    last = { text, publication: publish(gameFileAmong(BUNDLED, text, NO_FOLDER)) };
  return last.publication;
}

/** The file's `print` comes before the form's choices, which may not have caught up with it. */
async function printable(
  text: string,
  choices: MakerChoices,
  cards: boolean,
): Promise<Printable & { ink: InkSet; look: Look }> {
  const publication = publicationOf(text);
  const look = await lookFor(publication.game.theme, choices);
  const { paper, orientation, ink, side } = publication.print
    ? printChoicesOf(publication.print)
    : choices;
  if (cards) {
    const sheet = ink === "press" ? undefined : parseSize(paper, PAPERS);
    return {
      ...cardsOf(publication, { size: parseSize(choices.card, CARDS), paper: sheet }, look),
      ink,
      look,
    };
  }
  const panels = publication.panels.flatMap(({ hidden, index }, order) =>
    hidden?.value || choices.omitted.includes(index ?? order) ? [] : order + 1,
  );
  if (panels.length === 0 && side === "gm") throw mistake("missing", "Choose at least one panel");
  return {
    ...screenOf(publication, { size: sheetOf({ paper, orientation }), side, panels }, look),
    ink,
    look,
  };
}

/** A worker cannot draw an SVG, so for a PNG it gives the SVG, and the page draws it. */
async function exported(
  figure: Figure,
  look: Look,
  { width, format, ink = "colour" }: FigureChoices,
): Promise<string | Uint8Array> {
  const asSvg = async (svg: string): Promise<Uint8Array> => new TextEncoder().encode(svg);
  return exporterOf(figure, look, asSvg, {
    ink,
    width: width.trim() ? parseWidth(width) : undefined,
  })(format);
}

const jobs = {
  async outline(text: string, game?: string) {
    const publication = publicationOf(text);
    return { ...outlineOf(publication, ownLookOf(game)), warnings: publication.game.warnings };
  },

  async preview(text: string, choices: MakerChoices, cards: boolean) {
    const { pages, overflow, ink, look } = await printable(text, choices, cards);
    return {
      overflow,
      pages: await Promise.all(
        pages.map(async (page) => ({
          title: page.title || "A card",
          svg: await pagePicture(page, ink, look),
        })),
      ),
    };
  },

  async pdf(text: string, choices: MakerChoices, cards: boolean) {
    const made = await printable(text, choices, cards);
    return printPdf(made, made.ink, made.look);
  },

  async figure(text: string, id: string, choices: FigureChoices) {
    const { game, figures } = publicationOf(text);
    const figure = figures.find((each) => each.id === id);
    if (!figure) throw mistake("unknown-name", `There is no figure called "${id}"`);
    return exported(figure, await lookFor(game.theme, choices), choices);
  },

  async calculate(texts: string[], view: View, condition: string | undefined) {
    const rolls = typedRolls(texts.join("\n"));
    const summaries = rolls.map((roll) => ({
      label: roll.label,
      ...summarise(roll, questionsFor(roll, condition)),
      warnings: roll.warnings,
    }));
    const figure = rollsFigure(rolls, view, ENGLISH);
    const look = await lookFor(undefined, {}, UPRIGHT);
    return {
      summaries,
      title: figure.title,
      note: textOf(figure.note ?? []),
      chart: chartHtml(figure, look),
      table: tableHtml(figure, look),
      exact: tableHtml({ ...figure, numbers: "fraction" }, look),
    };
  },

  async rollsFigure(texts: string[], view: View, choices: FigureChoices) {
    const figure = rollsFigure(typedRolls(texts.join("\n")), view, ENGLISH);
    return exported(figure, await lookFor(undefined, choices), choices);
  },
};

export type Jobs = typeof jobs;

/** Comlink would send only the message of a `Mistake`, so its diagnostics are thrown in its place. */
function throwingDiagnostics(job: (...args: never[]) => Promise<unknown>): typeof job {
  return (...args) =>
    job(...args).catch((error) => {
      throw error instanceof Mistake ? error.diagnostics : error;
    });
}

expose(
  Object.fromEntries(Object.entries(jobs).map(([name, job]) => [name, throwingDiagnostics(job)])),
);
