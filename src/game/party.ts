import { Mistake } from "../dice/mistake.ts";
import type { Field } from "./field.ts";
import type { Character, OpenFile } from "./game.ts";
import { readSheet } from "./sheet.ts";

/** Characters typed into the game file, or the name of a CSV file that lists them. */
export function readParty(field: Field, open: OpenFile): Character[] {
  if (field.isText) return field.parse((name) => partyFromSheet(name, open(name)));
  return field.inquest.each(field.entries(), (character) => {
    const skills = character
      .entries()
      .map((skill) => ({ name: skill.name, text: skill.text(), place: skill.place }));
    if (skills.length === 0) throw character.mistake(`${character.name} has no values`);
    return { name: character.name, skills };
  });
}

/** Names go down the first column, and each other column is a skill. */
export function partyFromSheet(file: string, text: string): Character[] {
  const { header, rows } = readSheet(file, text);
  if (rows.length === 0) throw new Mistake(`${file} lists no characters under its header`);
  const numbered = header.slice(1).find((cell) => !/\p{L}/u.test(cell.text));
  if (numbered) {
    throw new Mistake("The first row must name the columns", {
      place: numbered.place,
      hint: "For example: Name, Gunnery, Piloting.",
    });
  }
  return rows.map(([name, ...cells]) => {
    const skills = cells
      .map((cell, index) => ({ ...cell, name: header[index + 1]?.text ?? "" }))
      .filter((skill) => skill.text);
    if (!name?.text) throw new Mistake("This row has no name", { place: name?.place });
    if (skills.length === 0) throw new Mistake(`${name.text} has no values`, { place: name.place });
    return { name: name.text, skills };
  });
}
