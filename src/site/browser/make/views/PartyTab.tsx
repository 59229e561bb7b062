import type { JSX } from "preact";
import type { FileEditor } from "../../../../document/edit/file-editor.ts";
import { type PartyGrid, partyIn, setParty } from "../../../../document/edit/party.ts";
import { Button, Remove, useFirst } from "../fields/controls.tsx";
import { Field, Problems } from "../fields/Field.tsx";
import { outline, problemsAt } from "../state/checking.ts";
import { edit, file } from "../state/work.ts";

function changed(own: FileEditor, change: (grid: PartyGrid) => unknown): void {
  const grid = partyIn(own);
  change(grid);
  setParty(own, grid);
}

const change = (make: (grid: PartyGrid) => unknown): void => edit((own) => changed(own, make));

function enter(label: string): void {
  setTimeout(() => {
    const field = [...document.querySelectorAll("label")].find(
      ({ textContent }) => textContent === label,
    )?.control;
    if (field instanceof HTMLInputElement) field.select();
    field?.focus();
  });
}

function addCharacter(): void {
  const number = partyIn(file.value).rows.length + 1;
  change((grid) => {
    if (grid.skills.length === 0) grid.skills = outline.value?.skills ?? ["Skill"];
    grid.rows.push({ name: `Character ${number}`, values: [] });
  });
  enter(`Character ${number}, name`);
}

function removeSkill(grid: PartyGrid, index: number): void {
  for (const list of [grid.skills, ...grid.rows.map(({ values }) => values)]) list.splice(index, 1);
}

export function PartyTab(): JSX.Element {
  const { skills, rows } = partyIn(file.value);
  const [some, more] = useFirst(rows);
  const [columns] = useFirst(skills);
  const toShow = rows.length > 0 && outline.value?.partyToShow;
  const cell = (
    label: string,
    value: string,
    put: (grid: PartyGrid, text: string) => unknown,
    path = ["party", "none"] as Parameters<typeof problemsAt>[0],
  ): JSX.Element => (
    <Field
      label={label}
      bare
      path={path}
      value={value}
      write={(own, text) => changed(own, (grid) => put(grid, text))}
      tidy={(text) => (text === "-" ? "" : text)}
    />
  );
  return (
    <>
      <p class="hint">
        List your characters with their skills, and each gets their own odds on the screen and on a
        card. Leave a skill empty if they lack it.
      </p>
      {rows.length > 0 && (
        <div class="grid">
          <table>
            <thead>
              <tr>
                <th scope="col">Name</th>
                {columns.map((skill, index) => (
                  <th key={index} scope="col">
                    {cell(`Skill ${index + 1}, name`, skill, (grid, text) =>
                      grid.skills.splice(index, 1, text),
                    )}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {some.map(({ name, values }, line) => (
                <tr key={line}>
                  <td class="wide">
                    {cell(`Character ${line + 1}, name`, name, (grid, text) =>
                      Object.assign(grid.rows[line] ?? {}, { name: text }),
                    )}
                  </td>
                  {columns.map((skill, index) => (
                    <td key={index}>
                      {cell(
                        `Character ${line + 1}, skill ${index + 1}`,
                        values[index] ?? "",
                        (grid, text) => grid.rows[line]?.values.splice(index, 1, text),
                        ["party", { line }, skill],
                      )}
                    </td>
                  ))}
                  <td class="buttons-cell">
                    <Remove
                      what={`character ${line + 1}`}
                      onPress={() => change((grid) => grid.rows.splice(line, 1))}
                    />
                  </td>
                </tr>
              ))}
              {skills.length > 1 && (
                <tr>
                  <td />
                  {columns.map((_, index) => (
                    <td key={index}>
                      <Remove
                        what={`skill ${index + 1}`}
                        onPress={() => change((grid) => removeSkill(grid, index))}
                      />
                    </td>
                  ))}
                  <td />
                </tr>
              )}
            </tbody>
          </table>
        </div>
      )}
      {more}
      {file.value.kindAt(["party"]) === "text" && <Problems of={problemsAt(["party"])} />}
      <div class="bar">
        <Button onPress={addCharacter}>Add a character</Button>
        {rows.length > 0 && (
          <Button
            onPress={() => {
              change((grid) => grid.skills.push(`Skill ${skills.length + 1}`));
              enter(`Skill ${skills.length + 1}, name`);
            }}
          >
            Add a skill
          </Button>
        )}
        {toShow && (
          <Button
            primary
            onPress={() =>
              edit((own) =>
                own.insert(["screen"], { title: "The party’s odds", when: "party", show: toShow }),
              )
            }
          >
            Put the party on a panel
          </Button>
        )}
      </div>
    </>
  );
}
