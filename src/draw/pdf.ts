import type { Fonts } from "../layout/fonts.ts";
import type { Group, Node, Path, Rect, Role, Scene, Text } from "../layout/scene.ts";
import { closePdf, type Element, newElement, openPdf, type Pdf, useFace } from "./pdfkit.ts";
import { COLOURS } from "./theme.ts";

const TAGS: Record<Exclude<Role, "decoration">, string> = {
  title: "H1",
  heading: "H2",
  paragraph: "P",
  list: "L",
  item: "LI",
  "item label": "Lbl",
  "item body": "LBody",
  table: "Table",
  row: "TR",
  "column header": "TH",
  "row header": "TH",
  cell: "TD",
  figure: "Figure",
};

/** One page for each scene, with selectable text in embedded fonts. */
export function drawPdf(
  scenes: readonly Scene[],
  fonts: Fonts,
  title: string,
): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = openPdf(title);
  const writer = new Writer(pdf, fonts);
  const root = newElement(pdf, "Document");
  pdf.addStructure(root);
  for (const { width, height, nodes } of scenes) {
    pdf.addPage({ size: [width, height], margin: 0 });
    for (const node of nodes) writer.write(node, 0, 0, { element: root, tag: "Document" });
  }
  root.end();
  return closePdf(pdf);
}

interface Parent {
  element: Element;
  tag: string;
}

class Writer {
  private readonly pdf: Pdf;
  private readonly fonts: Fonts;

  constructor(pdf: Pdf, fonts: Fonts) {
    this.pdf = pdf;
    this.fonts = fonts;
  }

  /** Paints a node as part of the document's structure. */
  write(node: Node, x: number, y: number, parent: Parent): void {
    if (node.kind !== "group") this.paintAs(parent, node, x, y);
    else if (node.role === "decoration") this.paintAs(undefined, node, x, y);
    else if (node.role) this.writeElement(node, TAGS[node.role], x, y, parent);
    else for (const child of node.children) this.write(child, x + node.x, y + node.y, parent);
  }

  private writeElement(group: Group, tag: string, x: number, y: number, parent: Parent): void {
    const scope = {
      Scope: group.role === "row header" ? "Row" : "Column",
      ColSpan: group.span ?? 1,
    };
    const own = {
      tag,
      element: newElement(this.pdf, tag, group.alt, tag === "TH" ? scope : undefined),
    };
    parent.element.add(own.element);
    if (group.role === "figure") this.paintAs(own, group, x, y);
    else for (const child of group.children) this.write(child, x + group.x, y + group.y, own);
    own.element.end();
  }

  private paintAs(owner: Parent | undefined, node: Node, x: number, y: number): void {
    if (owner) owner.element.add(this.pdf.markStructureContent(owner.tag));
    else this.pdf.markContent("Artifact");
    this.paint(node, x, y);
    this.pdf.endMarkedContent();
  }

  private paint(node: Node, x: number, y: number): void {
    if (node.kind === "text") this.paintText(node, x, y);
    else if (node.kind !== "group") this.paintShape(node, x, y);
    else for (const child of node.children) this.paint(child, x + node.x, y + node.y);
  }

  private paintText(node: Text, x: number, y: number): void {
    useFace(this.pdf, this.fonts[node.weight], node.size);
    this.pdf.fillColor(COLOURS[node.ink]);
    this.pdf.text(node.text, x + node.x, y + node.y, { lineBreak: false, baseline: "alphabetic" });
  }

  private paintShape(shape: Path | Rect, x: number, y: number): void {
    const { pdf } = this;
    const { fill, stroke, strokeWidth = 1, dash } = shape;
    pdf.save().translate(x, y);
    if (fill) pdf.fillColor(COLOURS[fill]);
    if (stroke) pdf.strokeColor(COLOURS[stroke]).lineWidth(strokeWidth).lineJoin("round");
    if (dash) pdf.addContent(`[${dash.map((length) => length.toFixed(2)).join(" ")}] 0 d`);
    if (shape.kind === "path") pdf.path(shape.data);
    else if (shape.radius)
      pdf.roundedRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
    else pdf.rect(shape.x, shape.y, shape.width, shape.height);
    if (fill && stroke) pdf.fillAndStroke();
    else if (fill) pdf.fill();
    else pdf.stroke();
    pdf.restore();
  }
}
