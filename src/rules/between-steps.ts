import { neighboursOf, valueIn } from "./between.ts";
import type { Input, Setting } from "./values.ts";

/** The inputs that need their side die. */
export const betweenSteps = (inputs: readonly Input[], setting: Setting): Input[] =>
  inputs.filter((input) => neighboursOf(input, valueIn(setting, input)).length > 1);
