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

async function readPage(page) {
  const [, , width, height] = page.view;
  const byId = new Map();
  const texts = [];
  let id: string;
  for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
    if (item.type) id = item.id;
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
