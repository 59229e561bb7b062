import type { Diagnostic } from "../base/diagnostic.ts";
import { mistake } from "../base/mistake.ts";
import type { InkSet } from "../base/print-choices.ts";
import { describe } from "../content/describe.ts";
import type { Figure } from "../content/figure.ts";
import { hasTable, nameOf } from "../content/figure.ts";
import { bookScene } from "../layout/book.ts";
import type { Scene } from "../layout/scene.ts";
import type { Look } from "../layout/style.ts";
import { type FileFormat, FORMATS, formatsOf, PRINT_DPI } from "./formats.ts";
import { materialsOf } from "./look.ts";
import { embeddedPictures } from "./picture/file.ts";
import { blurWarnings } from "./picture/resolution.ts";
import { portableSvg } from "./svg.ts";
import { toCsv } from "./text/csv.ts";
import { toLatex } from "./text/latex.ts";
import { toMarkdown } from "./text/markdown.ts";
import { unitNote } from "./text/parts.ts";
import { pictureWriters } from "./text/picture.ts";
import { proseToLatex } from "./text/prose-latex.ts";
import { proseToMarkdown } from "./text/prose-markdown.ts";
import { proseToTypst } from "./text/prose-typst.ts";
import { toTypst } from "./text/typst.ts";

export interface FigureOptions {
  width?: number | undefined;
  ink?: InkSet;
  dpi?: number;
  title?: boolean;
  transparent?: boolean | undefined;
  /** What the picture beside a text file is named for. Without it, the text names the game's own file. */
  stem?: string | undefined;
  /** Is told what will not print well. */
  warn?(warnings: readonly Diagnostic[]): void;
}

/** Node and the browser each have their own way to turn an SVG into a PNG. */
export type Rasterise = (svg: string, dpi: number) => Promise<Uint8Array>;

/** Returns a function that gives the figure in any format, laying it out at most once. */
export function exporterOf(
  figure: Figure,
  look: Look,
  rasterise: Rasterise,
  options: FigureOptions = {},
): (format: FileFormat) => Promise<string | Uint8Array> {
  const { width, ink = "colour", dpi = PRINT_DPI, title: titled = true, transparent } = options;
  const drawing = { ...materialsOf(look, ink), title: nameOf(figure) };
  const shown = titled ? figure : { ...figure, note: unitNote(figure, figure.chart) };
  let laidOut: Scene | undefined;
  const scene = (): Scene => {
    if (laidOut) return laidOut;
    laidOut = { ...bookScene(shown, look, width, titled), language: figure.words.code };
    options.warn?.(blurWarnings(laidOut.nodes));
    return laidOut;
  };
  const svg = async (): Promise<string> => {
    const pictures = await embeddedPictures(scene().nodes, ink, dpi);
    return portableSvg(scene(), {
      ...drawing,
      description: describe(figure),
      transparent,
      pictures,
    });
  };
  const writers: Partial<Record<FileFormat, () => string | Promise<string | Uint8Array>>> = {
    svg,
    png: async () => rasterise(await svg(), dpi),
    pdf: async () => (await import("./pdf/pdf.ts")).drawPdf([scene()], drawing),
    ...(figure.kind === "prose" && {
      md: () => proseToMarkdown(figure, titled),
      typ: () => proseToTypst(figure, titled),
      tex: () => proseToLatex(figure, titled),
    }),
    ...(hasTable(figure) && {
      csv: () => toCsv(figure),
      md: () => toMarkdown(figure, titled),
      typ: () => toTypst(figure, titled),
      tex: () => toLatex(figure, titled),
    }),
    ...(figure.kind === "picture" && pictureWriters(figure, titled, options.stem)),
  };
  return async (format) => {
    const write = writers[format];
    if (write) return write();
    throw mistake(
      "bad-value",
      `"${nameOf(figure)}" has no table, so it cannot be ${FORMATS[format]}`,
      {
        hint: `Use one of: ${formatsOf(figure).join(", ")}.`,
      },
    );
  };
}
