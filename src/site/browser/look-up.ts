import { parseNumber } from "../../base/decimal.ts";
import { Fraction } from "../../base/fraction.ts";
import { at } from "../../base/lists.ts";
import { mistake } from "../../base/mistake.ts";
import { named } from "../../base/names.ts";
import { axisOf, labelOf, pairsOf } from "../../content/axis.ts";
import { phraseOdds } from "../../content/format.ts";
import { carriedOver, type LookUp, leadUnder, nearestTo, stepped } from "../../content/look-up.ts";
import { say } from "../../locale/say.ts";
import { valueIn } from "../../rules/between.ts";
import { Check } from "../../rules/check.ts";
import type { Input } from "../../rules/values.ts";
import { isNumeric, parseValue, unspell } from "../../rules/values.ts";
import { answerFor } from "./answer.ts";
import { enliven } from "./charts.ts";
import { button, find, make, reportOf } from "./dom.ts";
import { chooser, type Stepper, stepper } from "./stepper.ts";

const { checks: listed, words }: LookUp = JSON.parse(find(".look-up").dataset.lookUp ?? "");
const format = { digits: 1, words };
const wanted = find<HTMLInputElement>("#wanted");
const radios = [...document.querySelectorAll<HTMLInputElement>(".checks input")];

/** Each check, with the figures that show it. */
const subjects = listed.map(({ id, rules, typical, measure }) => {
  const checks = rules.map((rule) => new Check(rule));
  const figures = [...document.querySelectorAll<HTMLElement>(".figure")].filter(
    ({ dataset }) => dataset.check === id,
  );
  const variants = chooser(
    say(words, "lookUp.rule"),
    checks.map(({ name }) => name),
    () => {
      useRule(chosenRule());
      update();
    },
  );
  return {
    id,
    checks,
    measure,
    variants,
    figures,
    charts: figures.flatMap((figure) => enliven(figure, say(words, "alt.keys"))),
    /** The last value that each input had. Its field may hold something half typed. */
    values: new Map(typical.map(([name, text]) => [name, unspell(text)])),
  };
});

let subject = at(subjects, 0);
let { values, measure } = subject;
let check = at(subject.checks, 0);
let controls: { input: Input; control: Stepper }[] = [];

/** Where a comma is the decimal mark, 1,125 has only one meaning. */
const typedIn = ({ value }: { value: string }): string => value.replace(words.decimalMark, ".");

const chosenRule = (): Check =>
  at(subject.checks, (subject.variants.field as HTMLSelectElement).selectedIndex);

function useSubject(id: string): void {
  subject.variants.element.remove();
  subject = subjects.find((each) => each.id === id) ?? subject;
  ({ values, measure } = subject);
  for (const radio of radios) radio.checked = radio.value === subject.id;
  useRule(chosenRule());
  if (subject.checks.length > 1) find(".steppers").append(subject.variants.element);
  find(".reverse").hidden = check.needed.every((input) => input.values.length < 2);
}

function useRule(chosen: Check): void {
  check = chosen;
  for (const { element } of controls.map(({ control }) => control)) element.remove();
  for (const [name, value] of carriedOver(check, values)) values.set(name, value);
  controls = check.needed.map((input) => {
    const control = stepper(
      input,
      (direction, whole) => stepped(check, values, input, direction, whole),
      update,
      words,
    );
    control.show(valueIn(values, input));
    return { input, control };
  });
  find(".steppers").prepend(...controls.map(({ control }) => control.element));
}

function light(pairs: readonly string[]): void {
  const matches = (pairsOfCell: string): boolean =>
    pairsOfCell.split(" ").every((pair) => pairs.includes(pair));
  for (const cell of subject.figures.flatMap((figure) => [
    ...figure.querySelectorAll<HTMLElement>("[data-at]"),
  ]))
    cell.classList.toggle("marked", matches(cell.dataset.at ?? ""));
  for (const chart of subject.charts) chart.light(matches);
}

function suggestions(): (HTMLElement | string)[] {
  try {
    const chance = parseNumber(typedIn(wanted).replace("%", "")).over(Fraction.of(100));
    return controls
      .filter(({ input }) => input.values.length > 1)
      .map(({ input, control }) => {
        const best = nearestTo(chance, check, values, input, leadUnder(check, measure, words));
        const choose = (): void => {
          control.show(best.value);
          update();
          control.field.focus();
        };
        const [label, text] = [
          labelOf(axisOf(input, words), best.value),
          phraseOdds(best.chance, format),
        ];
        return button(say(words, "labelled", { label, text }), choose);
      });
  } catch (error) {
    return wanted.value.trim() ? [reportOf(error)] : [];
  }
}

function complain(error: unknown): void {
  find(".answer").replaceChildren(make("p", { className: "mistake" }, reportOf(error)));
  find(".suggestions").replaceChildren();
  light([]);
}

function update(keepAddress?: unknown): void {
  try {
    for (const { input, control } of controls) {
      if (!control.field.value.trim())
        throw mistake("missing", say(words, "lookUp.empty", { input: input.label }));
      values.set(
        input.name,
        parseValue(input, isNumeric(input) ? typedIn(control.field) : control.field.value),
      );
    }
    const setting = new Map(check.needed.map((input) => [input.name, valueIn(values, input)]));
    find(".answer").replaceChildren(
      ...answerFor(check, setting, leadUnder(check, measure, words), format),
    );
    find(".suggestions").replaceChildren(...suggestions());
    const pairs = pairsOf(setting, check === subject.checks[0] ? undefined : check.name);
    light(pairs);
    const query = [`check=${radios.length > 0 ? subject.id : ""}`, ...pairs]
      .filter((pair) => !pair.endsWith("="))
      .join("&");
    if (keepAddress !== true) history.replaceState(null, "", `?${query}${location.hash}`);
  } catch (error) {
    complain(error);
  }
}

useSubject(subject.id);
for (const opener of [...radios, ...document.querySelectorAll<HTMLElement>("[data-looks-up]")]) {
  opener.onclick = () => {
    useSubject(opener.dataset.looksUp ?? opener.getAttribute("value") ?? "");
    update();
  };
}
wanted.oninput = () => find(".suggestions").replaceChildren(...suggestions());
try {
  const query = new URLSearchParams(location.search);
  const asked = query.get("check");
  // An input may be called "check" too. Its value then follows the check's id.
  const isInput =
    check.needed.some(({ name }) => name === "check") && !subjects.some(({ id }) => id === asked);
  if (asked && radios.length > 0 && !isInput)
    useSubject(
      named(
        subjects.flatMap(({ id }) => (id ? { name: id } : [])),
        asked,
        "check",
      ).name,
    );
  const variant = query.get("variant");
  if (variant) useRule(named(subject.checks.slice(1), variant, "variant"));
  subject.variants.show(check.name);
  for (const { input, control } of controls) {
    const text = query.getAll(input.name)[Number(input.name === "check" && asked === subject.id)];
    if (text !== undefined) control.show(parseValue(input, text));
  }
  update(true);
} catch (error) {
  complain(error);
}
