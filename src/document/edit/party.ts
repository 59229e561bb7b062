import { folded } from "../../base/names.ts";
import type { FileEditor } from "./file-editor.ts";

/** A party as a sheet: its skills' names, and each character's name and values. */
export interface PartyGrid {
  skills: string[];
  rows: { name: string; values: string[] }[];
}

/** Every character has every skill, so that a column keeps its name and place when a cell is empty. */
const UNTRAINED = "-";

export function partyIn(file: FileEditor): PartyGrid {
  const members = file.entries(["party"]).map(({ name, path }) => {
    const own = file.entries(path);
    // A skill that a character has twice gets two columns, so that neither value is lost.
    const cells = own.map((skill, index) => ({
      key: `${own.slice(0, index).filter((other) => folded(other.name) === folded(skill.name)).length} ${folded(skill.name)}`,
      skill: skill.name,
      text: file.text(skill.path),
    }));
    return { name, cells };
  });
  const columns = new Map(
    members.flatMap(({ cells }) => cells.map(({ key, skill }) => [key, skill])),
  );
  return {
    skills: [...columns.values()],
    rows: members.map(({ name, cells }) => ({
      name,
      values: [...columns.keys()].map((key) => {
        const text = cells.find((cell) => cell.key === key)?.text ?? "";
        return text === UNTRAINED ? "" : text;
      }),
    })),
  };
}

/** Writes each character over the one in the same place, whose comments stay. */
export function setParty(file: FileEditor, { skills, rows }: PartyGrid): void {
  if (file.kindAt(["party"]) !== "map") file.remove(["party"]);
  for (const { path } of file.entries(["party"]).slice(rows.length).reverse()) file.remove(path);
  for (const [line, { name, values }] of rows.entries()) {
    const path = ["party", { line }];
    if (file.has(path)) file.rename(path, name).set(path, {});
    else file.add(["party"], name, {});
    for (const [index, skill] of skills.entries())
      file.add(path, skill, values[index] || UNTRAINED);
    Object.assign(file.nodeAt(path) ?? {}, { flow: true });
  }
}
