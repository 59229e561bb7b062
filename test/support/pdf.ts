import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Reads a PDF back with pdf.js: each page's text with positions, and its tagged structure. */
export async function readPdf(bytes: Uint8Array) {
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  const pdf = await task.promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++)
    pages.push(await readPage(await pdf.getPage(number)));
  const [{ info }, outline] = await Promise.all([pdf.getMetadata(), pdf.getOutline()]);
  await task.destroy();
  return {
    pages,
    info,
    outline,
    text: pages.map((page) => page.text).join(" "),
    tables: pages.flatMap((page) => page.tables),
  };
}

/** Every name of PDF 1.4 that a press file has a use for. Any other needs looking up in that reference. */
const PDF_1_4 = `
  Size Root Info ID Producer Creator CreationDate ModDate Title Trapped False GTS_PDFXVersion
  Type Subtype Catalog Names Dests Pages Count Kids Length Filter FlateDecode
  OutputIntents OutputIntent S GTS_PDFX OutputConditionIdentifier OutputCondition RegistryName
  Page Parent MediaBox BleedBox TrimBox Contents Resources ColorSpace ProcSet PDF Text ImageB ImageC ImageI
  XObject Image Width Height BitsPerComponent DeviceCMYK DecodeParms Predictor Colors Columns
  Font Type0 BaseFont Encoding Identity-H DescendantFonts ToUnicode CIDFontType0 CIDFontType2 CIDFontType0C
  CIDSystemInfo Registry Ordering Supplement W CIDToGIDMap Identity FontDescriptor FontName Flags FontBBox
  ItalicAngle Ascent Descent CapHeight XHeight StemV FontFile2 FontFile3`
  .trim()
  .split(/\s+/);

/** The keys and names in a file that PDF 1.4 is not known to have, but for those of its own fonts. */
export function namesAfterPdf14(source: string): string[] {
  const objects = source.replace(/\nstream\n[\s\S]*?\nendstream|\((\\.|[^\\)])*\)/g, "");
  const names = new Set(objects.match(/(?<=\/)[^\s/<>[\]]+/g));
  return [...names].filter(
    (name) => !PDF_1_4.includes(name) && !/^([FI]\d+$|[A-Z]{6}\+)/.test(name),
  );
}

/** The two IDs in a file's trailer. */
export const idsOf = (source: string): string[] =>
  /\/ID \[<([\da-f]{32})> <([\da-f]{32})>\]\n>>\nstartxref\n\d+\n%%EOF\n$/.exec(source).slice(1);

async function readPage(page) {
  const [, , width, height] = page.view;
  const byId = new Map();
  const texts = [];
  let id: string;
  for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
    // A span within an element, such as a heading's capitals, has no id of its own.
    if (item.type && item.tag !== "Span") id = item.id;
    if (!item.str?.trim()) continue;
    const [a, b, , , x, y] = item.transform;
    texts.push({ text: item.str, x, y: height - y, width: item.width, size: Math.hypot(a, b) });
    byId.set(id, `${byId.get(id) ?? ""}${item.str}`);
  }
  const textOf = (node) =>
    node.alt ??
    (node.children?.map(textOf).join(" ") ?? byId.get(node.id) ?? "").replace(/\s+/g, " ").trim();
  const all = (node, role) =>
    node?.role === role ? [node] : (node?.children ?? []).flatMap((child) => all(child, role));
  const tree = await page.getStructTree();
  return {
    width,
    height,
    texts,
    text: texts.map(({ text }) => text).join(" "),
    tagged: (role) => all(tree, role).map(textOf),
    tables: all(tree, "Table").map((table) =>
      all(table, "TR").map((row) => row.children.map(textOf)),
    ),
  };
}
