// The heavy work of the site, which runs in a worker: the same code as the command line's.
import boldUrl from "source-sans/OTF/SourceSans3-Bold.otf?url";
import regularUrl from "source-sans/OTF/SourceSans3-Regular.otf?url";
import semiboldUrl from "source-sans/OTF/SourceSans3-Semibold.otf?url";
import { Mistake } from "../../dice/mistake.ts";
import { TypedRoll } from "../../dice/typed-roll.ts";
import type { InkSet } from "../../draw/theme.ts";
import type { Figure } from "../../figures/figure.ts";
import { type Publication, publish } from "../../figures/publication.ts";
import { rollsFigure, summarise, type View } from "../../figures/rolls.ts";
import { Inquest, Mistakes } from "../../game/inquest.ts";
import { fontsFrom } from "../../layout/fonts.ts";
import {
  CARDS,
  type Orientation,
  PAPERS,
  parseSize,
  parseWidth,
  turned,
} from "../../layout/paper.ts";
import type { Side } from "../../outputs/addresses.ts";
import { exporterOf } from "../../outputs/figure.ts";
import type { FileFormat } from "../../outputs/formats.ts";
import type { Look } from "../../outputs/look.ts";
import { cardsOf, type Printable, pagePicture, printPdf, screenOf } from "../../outputs/print.ts";
import { chartHtml, tableHtml } from "../pictures.ts";
import { outlineOf } from "./make/outline.ts";

export interface PrintChoices {
  paper: string;
  orientation: Orientation;
  ink: InkSet;
  side: Side;
  card: string;
  /** The panels to leave out, counted from 0. */
  omitted: number[];
}

export interface FigureChoices {
  width: string;
  format: FileFormat;
  ink?: InkSet;
}

export interface Failure {
  report: string;
  /** The cause alone. */
  message?: string;
  line?: number | undefined;
}

let look: Look | undefined;

async function loadLook(): Promise<Look> {
  if (look) return look;
  const bytes = async (url: string): Promise<Uint8Array> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error("A font could not be loaded. Reload the page.");
    return new Uint8Array(await response.arrayBuffer());
  };
  const [regular, semibold, bold] = await Promise.all([
    bytes(regularUrl),
    bytes(semiboldUrl),
    bytes(boldUrl),
  ]);
  look = { fonts: fontsFrom((weight) => ({ regular, semibold, bold })[weight]) };
  return look;
}

let last: { text: string; publication: Publication } | undefined;

function publicationOf(text: string): Publication {
  if (last?.text !== text)
    last = { text, publication: publish({ id: "game", file: "game.yaml", text }) };
  return last.publication;
}

async function printable(text: string, choices: PrintChoices, cards: boolean): Promise<Printable> {
  const [publication, { fonts }] = [publicationOf(text), await loadLook()];
  const paper = parseSize(choices.paper, PAPERS);
  if (cards)
    return cardsOf(
      publication,
      { size: parseSize(choices.card, CARDS), paper: choices.ink === "press" ? undefined : paper },
      fonts,
    );
  const panels = [...publication.panels.keys()]
    .filter((index) => !choices.omitted.includes(index))
    .map((index) => index + 1);
  if (panels.length === 0 && choices.side === "gm") throw new Mistake("Choose at least one panel");
  return screenOf(
    publication,
    { size: turned(paper, choices.orientation), side: choices.side, panels },
    fonts,
  );
}

/** A worker cannot draw an SVG, so for a PNG it gives the SVG, and the page draws it. */
async function exported(
  figure: Figure,
  { width, format, ink = "colour" }: FigureChoices,
): Promise<string | Uint8Array> {
  const asSvg = async (svg: string): Promise<Uint8Array> => new TextEncoder().encode(svg);
  return exporterOf(figure, await loadLook(), asSvg, {
    ink,
    width: width.trim() ? parseWidth(width) : undefined,
  })(format);
}

function rollsOf(texts: readonly string[]): TypedRoll[] {
  const inquest = new Inquest();
  const rollOn = (line: number, text: string): TypedRoll => {
    try {
      return new TypedRoll(text);
    } catch (error) {
      if (error instanceof Mistake && error.details.place) error.details.place.line = line;
      throw error;
    }
  };
  return inquest.conduct(() =>
    inquest.each([...texts.entries()], ([index, text]) => rollOn(index + 1, text)),
  );
}

const jobs = {
  async outline(text: string) {
    const publication = publicationOf(text);
    return { ...outlineOf(publication), warnings: publication.game.warnings.flatMap(failuresOf) };
  },

  async preview(text: string, choices: PrintChoices, cards: boolean) {
    const [{ pages, overflow }, own] = [await printable(text, choices, cards), await loadLook()];
    return {
      overflow,
      pages: pages.map((page) => ({
        title: page.title || "A card",
        svg: pagePicture(page, choices.ink, own),
      })),
    };
  },

  async pdf(text: string, choices: PrintChoices, cards: boolean) {
    return printPdf(await printable(text, choices, cards), choices.ink, await loadLook());
  },

  async figure(text: string, id: string, choices: FigureChoices) {
    const figure = publicationOf(text).figures.find((each) => each.id === id);
    if (!figure) throw new Mistake(`There is no figure called "${id}"`);
    return exported(figure, choices);
  },

  async calculate(texts: string[], view: View) {
    const rolls = rollsOf(texts);
    const figure = rollsFigure(rolls, view);
    const { fonts } = await loadLook();
    return {
      summaries: rolls.map((roll) => ({ text: roll.text, ...summarise(roll) })),
      title: figure.title,
      note: figure.note ?? "",
      chart: chartHtml(figure, fonts),
      table: tableHtml(figure, fonts),
      exact: tableHtml({ ...figure, numbers: "fraction" }, fonts),
    };
  },

  async rollsFigure(texts: string[], view: View, choices: FigureChoices) {
    return exported(rollsFigure(rollsOf(texts), view), choices);
  },
};

export type Jobs = typeof jobs;

function failuresOf(error: unknown): Failure[] {
  if (!(error instanceof Mistake))
    return [{ report: error instanceof Error ? error.message : String(error) }];
  return (error instanceof Mistakes ? error.all : [error]).map((mistake) => ({
    report: mistake.report(),
    message: mistake.message,
    line: mistake.details.place?.line,
  }));
}

addEventListener(
  "message",
  async ({
    data: { id, job, args },
  }: MessageEvent<{ id: number; job: keyof Jobs; args: unknown[] }>) => {
    try {
      postMessage({
        id,
        result: await (jobs[job] as (...all: unknown[]) => Promise<unknown>)(...args),
      });
    } catch (error) {
      postMessage({ id, failures: failuresOf(error) });
    }
  },
);
