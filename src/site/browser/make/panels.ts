import { type Diagnostic, report } from "../../../base/diagnostic.ts";
import { mistake } from "../../../base/mistake.ts";
import type { GameEditor } from "../../../document/edit.ts";
import { readPasted } from "../../../document/sheet/sources.ts";
import { button, find, make, reportOf } from "../dom.ts";
import type { Outline } from "./outline.ts";

const ADDED = "The table was added. To change it, take it off its panel and add it again.";

interface Actions {
  move(from: number, to: number): void;
  remove(panel: number, item: number): void;
  include(index: number, included: boolean): void;
}

export function showPanels(
  panels: Outline["panels"],
  omitted: readonly number[],
  { move, remove, include }: Actions,
): void {
  const list = find("#panels");
  const focused = list.contains(document.activeElement)
    ? document.activeElement?.ariaLabel
    : undefined;
  const items = panels.map(({ title, own, hidden, index }, order) => {
    const chips = own.map((item) =>
      button(`${item.name} ×`, () => remove(index, item.index), `Remove ${item.name}`),
    );
    const box = make("input", {
      type: "checkbox",
      checked: !hidden && !omitted.includes(index),
      ariaLabel: title,
    });
    box.onchange = () => include(index, box.checked);
    // A disabled button would drop the keyboard's focus as its panel reached the end.
    const mover = (arrow: string, way: string, to: number): HTMLElement =>
      Object.assign(
        button(arrow, () => panels[to] && move(index, panels[to].index), `Move ${title} ${way}`),
        { ariaDisabled: `${!panels[to]}` },
      );
    return make(
      "li",
      {},
      make("label", {}, box, title),
      mover("↑", "up", order - 1),
      mover("↓", "down", order + 1),
      chips.length > 0 ? make("div", { className: "chips" }, ...chips) : "",
    );
  });
  list.replaceChildren(...items);
  [...list.querySelectorAll<HTMLElement>("[aria-label]")]
    .find(({ ariaLabel }) => ariaLabel === focused)
    ?.focus();
  const places = panels.map(({ title, index }) => make("option", { value: `${index}` }, title));
  find("#addition-panel").replaceChildren(make("option", { value: "" }, "A new panel"), ...places);
}

/** Wires up the form that adds a pasted table or a note. */
export function onAddition(
  takenIds: () => string[],
  edit: (change: (editor: GameEditor) => void) => void,
): void {
  const form = find<HTMLFormElement>("#addition");
  const valueOfField = (name: string): string => find<HTMLInputElement>(`#addition-${name}`).value;
  form.onsubmit = (event) => {
    event.preventDefault();
    const [title, text] = [valueOfField("title").trim(), valueOfField("text")];
    const place = (fallback: string): number | string =>
      valueOfField("panel") ? Number(valueOfField("panel")) : fallback;
    try {
      const warnings: Diagnostic[] = [];
      if (event.submitter?.getAttribute("value") === "note") {
        const paragraphs = text
          .split("\n")
          .map((line) => line.trim())
          .filter(Boolean);
        if (paragraphs.length === 0) throw mistake("missing", "The note is empty");
        edit((editor) =>
          editor.show({ ...(title ? { title } : {}), text: paragraphs }, place("Notes")),
        );
      } else {
        const sheet = readPasted("the pasted table", text);
        if (sheet.rows.length === 0)
          throw mistake("missing", "A table needs a header and at least one row");
        const name =
          title ||
          sheet.titles[0] ||
          sheet.heading ||
          sheet.header.find(({ text }) => text)?.text ||
          "My table";
        let number = 1;
        while (takenIds().includes(`table-${number}`)) number += 1;
        edit((editor) =>
          editor.addTable(`table-${number}`, name, sheet).show(`table-${number}`, place(name)),
        );
        warnings.push(...sheet.warnings);
      }
      // The cells stay, so that they can be changed as a warning says.
      if (warnings.length === 0) form.reset();
      find(".mistake", form).textContent = [
        ...warnings.map((each) => report(each)),
        ...(warnings.length > 0 ? [ADDED] : []),
      ].join("\n\n");
    } catch (error) {
      find(".mistake", form).textContent = reportOf(error);
    }
  };
}
