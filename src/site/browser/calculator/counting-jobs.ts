import { textOf } from "../../../base/rich.ts";
import type { TableFigure } from "../../../content/figure.ts";
import { questionsFor, rollsFigure, summarise, type View } from "../../../content/rolls.ts";
import { type TypedRoll, typedRolls } from "../../../dice/typed-roll.ts";
import { tableHtml } from "../../../export/web/table.ts";
import { ENGLISH } from "../../../locale/languages.ts";

let last: { text: string; rolls: TypedRoll[] } | undefined;

/** The chart follows the numbers, and must not count them again. */
function counted(texts: string[]): TypedRoll[] {
  const text = texts.join("\n");
  if (last?.text !== text) last = { text, rolls: typedRolls(text) };
  return last.rolls;
}

export const figureOf = (texts: string[], view: View): TableFigure =>
  rollsFigure(counted(texts), view, ENGLISH);

export const countingJobs = {
  async calculate(texts: string[], view: View, condition: string | undefined) {
    const summaries = counted(texts).map((roll) => ({
      label: roll.label,
      ...summarise(roll, questionsFor(roll, condition)),
      warnings: roll.warnings,
    }));
    const figure = figureOf(texts, view);
    return {
      summaries,
      title: figure.title,
      note: textOf(figure.note ?? []),
      table: tableHtml(figure),
      exact: tableHtml({ ...figure, numbers: "fraction" }),
    };
  },
};
