import { axisOf } from "../../content/axis.ts";
import { digitsOf } from "../../content/format.ts";
import { spacingOf } from "../../content/look-up.ts";
import { say } from "../../locale/say.ts";
import type { Words } from "../../locale/words.ts";
import type { Input, Value } from "../../rules/values.ts";
import { isNumeric, spell } from "../../rules/values.ts";
import { button, make } from "./dom.ts";

export interface Stepper {
  element: HTMLElement;
  /** What is typed, which may not be a value yet. */
  field: HTMLInputElement | HTMLSelectElement;
  show(value: Value): void;
}

export function chooser(label: string, options: readonly string[], changed: () => void): Stepper {
  const field = make(
    "select",
    { onchange: changed },
    ...options.map((option) => make("option", { value: option }, option)),
  );
  const element = make("label", { className: "chooser" }, make("span", {}, label), field);
  return { element, field, show: (value) => Object.assign(field, { value: spell(value) }) };
}

/** A field between large buttons. Fine steps get a second pair, for whole ones. */
export function stepper(
  input: Input,
  next: (direction: 1 | -1, whole: boolean) => Value,
  changed: () => void,
  words: Words,
): Stepper {
  if (!isNumeric(input))
    return chooser(
      input.label,
      input.values.map((value) => spell(value)),
      changed,
    );
  const field = make("input", { id: `input-${input.name}`, autocomplete: "off", oninput: changed });
  // A phone's number pad has no minus.
  if (!input.values.some((value) => spell(value).startsWith("-"))) field.inputMode = "decimal";
  const show = (value: Value): void => {
    field.value = axisOf(input, words, [...input.values.slice(0, 2), value]).format(value);
  };
  const step = (direction: 1 | -1, whole = false): void => {
    show(next(direction, whole));
    changed();
  };
  field.onkeydown = (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1, event.shiftKey && !!input.between);
  };
  const [spacing, every] = [spacingOf(input), input.between?.every];
  const fine = spacing && every && every.over(spacing).toNumber() > 2;
  const buttons = (direction: 1 | -1): HTMLElement[] => {
    const sign = direction > 0 ? "+" : "−";
    const name = say(words, direction > 0 ? "lookUp.up" : "lookUp.down", { input: input.label });
    if (!fine) return [button(sign, () => step(direction), name)];
    return [spacing, every].map((size) =>
      button(
        sign + digitsOf(size, words),
        () => step(direction, size === every),
        say(words, "valued", { name: input.label, value: sign + digitsOf(size, words) }),
      ),
    );
  };
  const row = make(
    "div",
    { className: fine ? "fine" : "" },
    ...buttons(-1).reverse(),
    field,
    ...buttons(1),
  );
  return {
    element: make(
      "div",
      { className: "stepper" },
      make("label", { htmlFor: field.id }, input.label),
      row,
    ),
    field,
    show,
  };
}
