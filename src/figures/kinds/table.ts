import { at } from "../../dice/lists.ts";
import type { Field } from "../../game/field.ts";
import type { Row } from "../figure.ts";
import { numberColumn, wordColumn } from "../parts.ts";
import type { Kind } from "../request.ts";
import { rich, textOf } from "../rich.ts";

/** A table typed into the game file. Its first row is the header. */
export const table: Kind = {
  keys: ["rows"],
  build({ fields }) {
    const field = fields.need("rows");
    const [header, ...lines] = field.items();
    if (!header || lines.length === 0)
      throw field.mistake("A table needs a header and at least one row");
    const headers = cellsOf(header);
    const body = lines.map((line) => {
      const cells = cellsOf(line);
      if (cells.length === headers.length) return cells;
      throw line.mistake(
        `This row has ${cells.length} cells, and the header has ${headers.length}`,
        'Put a cell that has a comma in "double quotes", and write an empty one as "".',
      );
    });
    const isNumbers = (index: number): boolean =>
      body.every((cells) => /^([+−]?[\d.,]+%?|[–—-]?)$/.test(textOf(rich(at(cells, index)))));
    return {
      title: at(headers, 0),
      table: {
        columns: headers.map((text, index) => (isNumbers(index) ? numberColumn : wordColumn)(text)),
        rows: body.map(
          (cells, index): Row => ({
            cells: cells.map((text) => ({ kind: "text", text: rich(text) })),
            banded: index % 2 === 1,
          }),
        ),
        stubs: 0,
        unitIn: "title",
      },
    };
  },
};

/** A keyboard has only the hyphen; a lone number gets a true minus, and a lone range a dash. */
function cellsOf(row: Field): string[] {
  return row.items().map((cell) =>
    cell
      .anyText()
      .replace(/^-(?=[\d.,]+%?$)/, "−")
      .replace(/^(\d+)-(\d+)$/, "$1–$2"),
  );
}
