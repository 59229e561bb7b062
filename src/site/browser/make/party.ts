import type { PartyMember } from "../../../game/edit.ts";
import { button, find, make } from "../dom.ts";

/** The party as a grid of fields: a row for each character, and a column for each skill. */
export class PartyForm {
  private readonly root = find("#party");
  private readonly changed: (party: PartyMember[]) => void;
  private skills: string[] = [];
  /** A name and then a value for each skill. A row that is not filled in yet is only here. */
  private rows: string[][] = [];

  constructor(changed: (party: PartyMember[]) => void) {
    this.changed = changed;
    find("#add-character").onclick = () => {
      this.rows.push([""]);
      this.draw(`Character ${this.rows.length}, name`);
    };
    find("#add-skill").onclick = () => {
      this.skills.push(`Skill ${this.skills.length + 1}`);
      this.draw(`Skill ${this.skills.length}, name`);
    };
  }

  show(party: readonly PartyMember[], firstSkill: string): void {
    const names = [...new Set(party.flatMap(({ skills }) => skills.map(({ name }) => name)))];
    this.skills = names.length > 0 ? names : [firstSkill];
    this.rows = party.map(({ name, skills }) => [
      name,
      ...names.map((skill) => skills.find((each) => each.name === skill)?.text ?? ""),
    ]);
    if (this.rows.length === 0) this.rows.push([""]);
    this.draw();
  }

  private report(): void {
    const members = this.rows.map(([name = "", ...values]) => ({
      name: name.trim(),
      skills: this.skills
        .map((skill, index) => ({
          name: skill.trim() || `Skill ${index + 1}`,
          text: values[index]?.trim() ?? "",
        }))
        .filter(({ text }) => text),
    }));
    this.changed(members.filter(({ name, skills }) => name && skills.length > 0));
  }

  private draw(focused?: string): void {
    const field = (texts: string[], index: number, ariaLabel: string): HTMLInputElement => {
      const input = make("input", { value: texts[index] ?? "", ariaLabel, autocomplete: "off" });
      input.oninput = () => {
        texts[index] = input.value;
        this.report();
      };
      return input;
    };
    const remover = (index: number): HTMLElement => {
      const remove = (): void => {
        this.rows.splice(index, 1);
        this.draw();
        this.report();
        find("#add-character").focus();
      };
      return button("×", remove, `Remove character ${index + 1}`);
    };
    this.root.style.setProperty("--skills", `${this.skills.length}`);
    this.root.replaceChildren(
      make("b", {}, "Name"),
      ...this.skills.map((_, index) =>
        Object.assign(field(this.skills, index, `Skill ${index + 1}, name`), {
          className: "heading",
        }),
      ),
      make("span"),
      ...this.rows.flatMap((row, number) => [
        field(row, 0, `Character ${number + 1}, name`),
        ...this.skills.map((_, index) =>
          field(row, index + 1, `Character ${number + 1}, skill ${index + 1}`),
        ),
        remover(number),
      ]),
    );
    if (focused) find<HTMLInputElement>(`[aria-label="${focused}"]`, this.root).focus();
  }
}
