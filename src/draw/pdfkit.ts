// All that reaches past pdfkit's typed surface is here: its types lag behind it, and some
// dictionaries can be set only through its internals.
import PDFDocument from "pdfkit";
import type { Face } from "../layout/fonts.ts";

export type Pdf = PDFKit.PDFDocument;
export type Element = PDFKit.PDFStructureElement;

type Dictionary = { data: Record<string, unknown> };

// A fixed date, so that the same game always gives the same bytes.
const DATE = new Date(Date.UTC(2026, 0, 1));

export function openPdf(title: string): Pdf {
  const options = {
    autoFirstPage: false,
    font: null,
    pdfVersion: "1.7",
    subset: "PDF/UA",
    tagged: true,
    lang: "en",
    displayTitle: true,
    info: { Title: title, Creator: "Halfstep", CreationDate: DATE },
  };
  const pdf = new PDFDocument(options as unknown as PDFKit.PDFDocumentOptions);
  const { data } = (pdf as unknown as { _root: Dictionary })._root;
  (data.ViewerPreferences as Dictionary).data.PrintScaling = "None";
  return pdf;
}

/** Hands over the font that the layout measured, which spares parsing it again. */
export function useFace(pdf: Pdf, { font }: Face, size: number): void {
  pdf.font(font as unknown as Buffer).fontSize(size);
}

export function newElement(
  pdf: Pdf,
  tag: string,
  alt?: string,
  table?: Record<string, unknown>,
): Element {
  const element = pdf.struct(tag, alt ? { alt } : {});
  if (table)
    (element as unknown as { dictionary: Dictionary }).dictionary.data.A = { O: "Table", ...table };
  return element;
}

export function closePdf(pdf: Pdf): Promise<Uint8Array<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    pdf.on("data", (chunk) => chunks.push(chunk));
    pdf.on("error", reject);
    pdf.on("end", () => resolve(new Blob(chunks).arrayBuffer().then((all) => new Uint8Array(all))));
    pdf.end();
  });
}
