// The heavy work of the site, which runs in a worker: the same code as the command line's.

import { expose } from "comlink";
import { Mistake, mistake } from "../../base/mistake.ts";
import { textOf } from "../../base/rich.ts";
import type { Figure } from "../../content/figure.ts";
import { questionsFor, rollsFigure, summarise, type View } from "../../content/rolls.ts";
import { typedRolls } from "../../dice/typed-roll.ts";
import { exporterOf, type Rasterise } from "../../export/figure.ts";
import { chartHtml, tableHtml } from "../../export/web/pictures.ts";
import type { Look } from "../../layout/style.ts";
import { ENGLISH } from "../../locale/languages.ts";
import type { Weight } from "../../theme/theme.ts";
import { bookDownload } from "./book-files.ts";
import { type FigureChoices, optionsOf } from "./figure-choices.ts";
import { lookFor } from "./looks.ts";
import { makerJobs, publicationOf } from "./make/jobs/index.ts";
import { figuresOf } from "./make/jobs/outline.ts";
import type { Source } from "./make/jobs/source.ts";

/** The calculator sets none of a user's Markdown, so it need not wait for italics. */
const UPRIGHT: readonly Weight[] = ["regular", "semibold", "bold", "heading", "aside"];

/** A worker cannot draw an SVG, so for a PNG it gives the SVG, and the page draws it. */
async function exported(
  figure: Figure,
  look: Look,
  choices: FigureChoices,
): Promise<string | Uint8Array> {
  const asSvg = async (svg: string): Promise<Uint8Array> => new TextEncoder().encode(svg);
  return exporterOf(figure, look, asSvg, optionsOf(choices))(choices.format);
}

const jobs = {
  ...makerJobs,

  async figure(source: Source, id: string, choices: FigureChoices) {
    const publication = await publicationOf(source);
    const figure = figuresOf(publication).find((each) => each.id === id);
    if (!figure) throw mistake("unknown-name", `There is no figure called "${id}"`);
    return exported(
      figure,
      await lookFor(publication.game.theme, { ...source, ...choices }),
      choices,
    );
  },

  async book(
    source: Source & { game: string },
    id: string | undefined,
    choices: FigureChoices,
    draw: Rasterise,
  ) {
    return bookDownload(await publicationOf(source), source.game, id, choices, draw);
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
