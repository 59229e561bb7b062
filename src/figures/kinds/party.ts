import { Fraction } from "../../dice/fraction.ts";
import { locating, Mistake } from "../../dice/mistake.ts";
import type { Character, Input, Setting, Value } from "../../game/game.ts";
import { named } from "../../game/names.ts";
import { parseValue, readNumbers } from "../../game/values.ts";
import { withValue } from "../axis.ts";
import type { Column, Row } from "../figure.ts";
import { valueFormat } from "../format.ts";
import { chanceCell, chanceTitle, numberColumn, textCell, wordColumn } from "../parts.ts";
import type { Kind, Request } from "../request.ts";
import { plain } from "../rich.ts";

type Skill = Character["skills"][number];

/** Each character's odds, across modifiers to their skill or the values of another input. */
export const party: Kind = {
  keys: ["variant", "skill", "modifiers", "inputs", "chance"],
  build(request) {
    const { game, rule, fields } = request;
    const input = fields.need("skill").parse((name) => named(rule.inputs, name, "input"));
    const situations = situationsOf(request, input);
    const blame = <T>({ place }: Skill, work: () => T): T => locating(() => place, work);
    const skillValue = (skill: Skill): Value => blame(skill, () => parseValue(input, skill.text));
    const values = game.party.flatMap(({ skills }) => skills.map(skillValue));
    const format = valueFormat([...input.values, ...values]);
    const rows = game.party.flatMap(({ name, skills }, character) =>
      skills.map((skill, index): Row => {
        const value = skillValue(skill);
        const chances = blame(skill, () =>
          situations.map(({ settingFor }) => request.chance(settingFor(value))),
        );
        return {
          banded: character % 2 === 1,
          cells: [
            { kind: "text", text: plain(name), ditto: index > 0 },
            textCell(skill.name),
            textCell(format(value)),
            ...chances.map(chanceCell),
          ],
        };
      }),
    );
    const stubs = [wordColumn("Character"), wordColumn("Roll"), numberColumn("Value")];
    const varied = [
      { input, values, format },
      ...(fields.get("modifiers") ? [] : across(request, input)),
    ];
    return {
      title: chanceTitle([request.measure]),
      subtitle: request.heldLabel(varied, [request.measure]),
      table: {
        columns: [...stubs, ...situations.map(({ column }) => column)],
        rows,
        stubs: stubs.length,
        unitIn: "title",
        writeIn: true,
      },
    };
  },
};

function across({ axes }: Request, skill: Input): Request["axes"] {
  return axes.filter(({ input }) => input !== skill).slice(0, 1);
}

function situationsOf(
  request: Request,
  skill: Input,
): { column: Column; settingFor(value: Value): Setting }[] {
  const skilled = (value: Value): Setting => new Map(request.held).set(skill.name, value);
  const modifiers = request.fields.get("modifiers");
  if (modifiers) {
    const shifts = readNumbers(modifiers);
    const format = valueFormat(shifts, true);
    return shifts.map((shift) => ({
      column: numberColumn(format(shift), "Modifier"),
      settingFor(value) {
        if (value instanceof Fraction) return skilled(value.plus(shift));
        throw new Mistake(`A modifier cannot be added to "${value}"`);
      },
    }));
  }
  const [axis] = across(request, skill);
  if (!axis) return [{ column: numberColumn(request.measure.label), settingFor: skilled }];
  return axis.values.map((other) => ({
    column: numberColumn(axis.format(other), axis.input.label),
    settingFor: (value) => withValue(skilled(value), axis, other),
  }));
}
