// The heavy work of the site, which runs in a worker: the same code as the command line's.

import { expose } from "comlink";
import boldUrl from "source-sans/OTF/SourceSans3-Bold.otf?url";
import boldItalicUrl from "source-sans/OTF/SourceSans3-BoldIt.otf?url";
import italicUrl from "source-sans/OTF/SourceSans3-It.otf?url";
import regularUrl from "source-sans/OTF/SourceSans3-Regular.otf?url";
import semiboldUrl from "source-sans/OTF/SourceSans3-Semibold.otf?url";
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
import { fontsFrom } from "../../layout/text/fonts.ts";
import { ENGLISH } from "../../locale/languages.ts";
import { SOURCE_SANS } from "../../theme/source-sans.ts";
import type { Weight } from "../../theme/theme.ts";
import { WEIGHTS } from "../../theme/theme.ts";
import { DEFAULT_THEME } from "../../theme/themes.ts";
import { outlineOf } from "./make/outline.ts";

export interface MakerChoices extends PrintChoices {
  card: string;
  /** The panels to leave out, counted from 0. */
  omitted: number[];
}

export interface FigureChoices {
  width: string;
  format: FileFormat;
  ink?: InkSet;
}

const FONT_URLS: Record<string, string> = {
  [SOURCE_SANS.regular.file]: regularUrl,
  [SOURCE_SANS.semibold.file]: semiboldUrl,
  [SOURCE_SANS.bold.file]: boldUrl,
  [SOURCE_SANS.italic.file]: italicUrl,
  [SOURCE_SANS.boldItalic.file]: boldItalicUrl,
};

/** The calculator sets none of a user's Markdown, so it need not wait for italics. */
const UPRIGHT: readonly Weight[] = ["regular", "semibold", "bold"];

const fetched = new Map<string, Uint8Array>();
const look: Look = {
  theme: DEFAULT_THEME,
  fonts: fontsFrom(DEFAULT_THEME.fonts, (file) => {
    const bytes = fetched.get(file);
    if (!bytes) throw new Error(`The font ${file} was not asked for.`);
    return bytes;
  }),
};

async function loadLook(weights: readonly Weight[] = WEIGHTS): Promise<Look> {
  const load = async (file: string): Promise<void> => {
    const response = await fetch(FONT_URLS[file] ?? file);
    if (!response.ok) throw new Error("A font could not be loaded. Reload the page.");
    fetched.set(file, new Uint8Array(await response.arrayBuffer()));
  };
  const files = new Set(weights.map((weight) => look.theme.fonts[weight].file));
  await Promise.all([...files].filter((file) => !fetched.has(file)).map(load));
  return look;
}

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
): Promise<Printable & { ink: InkSet }> {
  const [publication, look] = [publicationOf(text), await loadLook()];
  const { paper, orientation, ink, side } = publication.print
    ? printChoicesOf(publication.print)
    : choices;
  if (cards) {
    const sheet = ink === "press" ? undefined : parseSize(paper, PAPERS);
    return {
      ...cardsOf(publication, { size: parseSize(choices.card, CARDS), paper: sheet }, look),
      ink,
    };
  }
  const panels = publication.panels.flatMap(({ hidden }, index) =>
    hidden?.value || choices.omitted.includes(index) ? [] : index + 1,
  );
  if (panels.length === 0 && side === "gm") throw mistake("missing", "Choose at least one panel");
  return {
    ...screenOf(publication, { size: sheetOf({ paper, orientation }), side, panels }, look),
    ink,
  };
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

const jobs = {
  async outline(text: string) {
    const publication = publicationOf(text);
    return { ...outlineOf(publication), warnings: publication.game.warnings };
  },

  async preview(text: string, choices: MakerChoices, cards: boolean) {
    const [{ pages, overflow, ink }, own] = [
      await printable(text, choices, cards),
      await loadLook(),
    ];
    return {
      overflow,
      pages: await Promise.all(
        pages.map(async (page) => ({
          title: page.title || "A card",
          svg: await pagePicture(page, ink, own),
        })),
      ),
    };
  },

  async pdf(text: string, choices: MakerChoices, cards: boolean) {
    const made = await printable(text, choices, cards);
    return printPdf(made, made.ink, await loadLook());
  },

  async figure(text: string, id: string, choices: FigureChoices) {
    const figure = publicationOf(text).figures.find((each) => each.id === id);
    if (!figure) throw mistake("unknown-name", `There is no figure called "${id}"`);
    return exported(figure, choices);
  },

  async calculate(texts: string[], view: View, condition: string | undefined) {
    const rolls = typedRolls(texts.join("\n"));
    const summaries = rolls.map((roll) => ({
      label: roll.label,
      ...summarise(roll, questionsFor(roll, condition)),
      warnings: roll.warnings,
    }));
    const figure = rollsFigure(rolls, view, ENGLISH);
    const look = await loadLook(UPRIGHT);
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
    return exported(rollsFigure(typedRolls(texts.join("\n")), view, ENGLISH), choices);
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
