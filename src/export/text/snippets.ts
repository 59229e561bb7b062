import { sum } from "d3-array";
import { describe } from "../../content/describe.ts";
import type { Figure } from "../../content/figure.ts";
import { hasTable } from "../../content/figure.ts";
import { typeset } from "../../content/typeset.ts";
import { markdownImage, toMarkdown } from "./markdown.ts";
import { escapeMarkup } from "./markup.ts";
import { lengthsOf } from "./parts.ts";
import { proseToMarkdown } from "./prose-markdown.ts";

/** About how many characters Homebrewery's column holds. */
const COLUMN = 52;

/** Homebrewery sets tables and text in the book's own style, but it cannot draw dice. */
export const isBrewedAsPicture = ({ kind, chart, table }: Figure): boolean =>
  kind === "picture" ||
  !!chart ||
  !!table?.rows.some(({ cells }) => cells.some((cell) => cell.kind === "dice"));

function brewed(figure: Figure, image: string): string {
  if (figure.kind === "prose") return proseToMarkdown(figure, true).trimEnd();
  const wide = (code: string): string => `{{wide\n${code}\n}}`;
  if (!hasTable(figure) || isBrewedAsPicture(figure)) return wide(`${image}{width:100%}`);
  const table = toMarkdown(figure, true).trimEnd();
  return sum(lengthsOf(typeset(figure))) > COLUMN ? wide(table) : table;
}

/** Ways to put a figure in another page, given the addresses of its SVG with a ground and without. */
export function snippetsOf(
  figure: Figure,
  address: string,
  transparent: string,
): { name: string; code: string }[] {
  const alt = describe(figure);
  return [
    {
      name: "HTML",
      code: `<img src="${escapeMarkup(address)}" alt="${escapeMarkup(alt)}" style="max-width: 100%">`,
    },
    { name: "Markdown", code: markdownImage(alt, address) },
    { name: "Homebrewery", code: brewed(figure, markdownImage(alt, transparent)) },
  ];
}
