import type { Fraction } from "../../base/fraction.ts";
import type { Format, Unit } from "../../content/format.ts";
import { phraseOdds } from "../../content/format.ts";
import { averageOf, type Measure } from "../../content/measure.ts";
import { instructionsAt, isInSteps } from "../../content/wording/instructions.ts";
import { richHtml } from "../../export/text/html.ts";
import { diceHtml } from "../../export/web/dice-picture.ts";
import { midSentence, say } from "../../locale/say.ts";
import type { Check, Odds } from "../../rules/check.ts";
import type { Setting } from "../../rules/values.ts";
import { make } from "./dom.ts";

// The page has the font, so the browser can measure a die's letter without the font's file.
const ruler = document.createElement("canvas").getContext("2d");
const face = {
  width(text: string): number {
    if (!ruler) return text.length / 2;
    ruler.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;
    return ruler.measureText(text).width / 100;
  },
};

/** The leading chance in large type, the rule's other answers, and what to do with the dice. */
export function answerFor(
  check: Check,
  setting: Setting,
  { label, names }: Measure,
  format: Format,
): HTMLElement[] {
  const { words } = format;
  const chance = check.value(setting, names);
  const lead = make(
    "p",
    { className: "lead" },
    make("strong", {}, phraseOdds(chance, format)),
    make(
      "span",
      {},
      make("b", {}, label),
      " ",
      make("span", { className: "exact" }, say(words, "lookUp.exactly", { fraction: `${chance}` })),
    ),
  );
  const { outcomes, also, averages } = check.answers(setting);
  const item = (name: string, value: Fraction, unit?: Unit): HTMLElement =>
    make("li", {}, name, " ", make("b", {}, phraseOdds(value, format, unit)));
  // "Success" alone, under a heading of the same name that includes more, would look like a contradiction.
  const chances = (odds: Odds): HTMLElement[] =>
    [...odds]
      .filter(([name]) => names.length > 1 || name !== names[0])
      .map(([name, each]) =>
        item(
          name === label ? say(words, "lookUp.plain", { outcome: midSentence(words, name) }) : name,
          each,
        ),
      );
  // What happens beside the outcomes has a line of its own, since it takes no share of their 100%.
  const others = [
    chances(outcomes),
    [
      ...chances(also),
      ...[...averages].map(([name, mean]) => item(averageOf(name, words).label, mean, "amount")),
    ],
  ].filter((items) => items.length > 0);
  const { dice, lines } = instructionsAt(check, setting, words);
  const picture =
    dice.length > 0
      ? diceHtml(
          dice,
          {
            regular: face,
            semibold: face,
            bold: face,
            italic: face,
            boldItalic: face,
            heading: face,
            aside: face,
          },
          words,
        )
      : "";
  const set = (tag: "p" | "li"): HTMLElement[] =>
    lines.map((line) => make(tag, { innerHTML: richHtml(line) }));
  return [
    lead,
    ...others.map((items) => make("ul", { className: "others" }, ...items)),
    make(
      "div",
      { className: "throw", innerHTML: picture },
      ...(isInSteps(check) ? [make("ol", {}, ...set("li"))] : set("p")),
    ),
  ];
}
