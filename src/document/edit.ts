import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { mistake } from "../base/mistake.ts";
import { folded } from "../base/names.ts";
import type { SomeChoices } from "../base/print-choices.ts";
import type { GameFile, OpenFile } from "./game.ts";
import { noFiles } from "./game.ts";
import { namesGameFile } from "./lenders.ts";
import { NOT_LENT } from "./schema/check-keys.ts";
import type { SheetCell } from "./sheet/cells.ts";
import { partyFromSheet } from "./sheet/party.ts";
import type { Sheet } from "./sheet/sheet.ts";
import { headingsOf } from "./sheet/sheet.ts";
import { namesSheet, openSheet } from "./sheet/sources.ts";
import { tidyText } from "./tidy.ts";
import { parseYaml } from "./yaml/parse.ts";

// Changes to a game file's text that keep its comments and its order, for the site's form.

export interface PartyMember {
  name: string;
  skills: { name: string; text: string }[];
}

/** A panel as a game file has it, for a file that leaves its screen to the defaults. */
export interface PanelOutline {
  title: string;
  show: string[];
}

/** The key as this file spells it. */
function keyIn(map: YAMLMap, key: string): unknown {
  return (
    map.items.find((pair) => isScalar(pair.key) && folded(`${pair.key.value}`) === key)?.key ?? key
  );
}

export class GameEditor {
  private readonly document: Document;
  private readonly root: YAMLMap;

  constructor(text: string) {
    this.document = parseYaml(tidyText(text));
    if (this.document.errors.length > 0 || !isMap(this.document.contents)) {
      throw mistake("bad-value", "The game file has a mistake, which must be mended first");
    }
    this.root = this.document.contents;
  }

  toString(): string {
    return this.document.toString({ lineWidth: 0 });
  }

  /** The party as it is written, whether or not its values are right. */
  get party(): PartyMember[] {
    const pairsOf = (node: unknown): [string, unknown][] =>
      isMap(node) ? node.items.map(({ key, value }) => [`${key}`, value]) : [];
    return pairsOf(this.root.get(keyIn(this.root, "party"))).map(([name, skills]) => ({
      name,
      skills: pairsOf(skills).map(([skill, text]) => ({ name: skill, text: `${text ?? ""}` })),
    }));
  }

  /** The first and last offsets of the party in the text that was read. */
  get partyRange(): [number, number] {
    const party = this.root.get(keyIn(this.root, "party"), true);
    return isNode(party) && party.range ? [party.range[0], party.range[1]] : [0, 0];
  }

  /** A name that is given twice is written twice, so that it is reported and nothing is lost. */
  setParty(party: readonly PartyMember[]): this {
    const mapOf = (pairs: [string, unknown][]): YAMLMap =>
      Object.assign(new YAMLMap(), {
        items: pairs.map(([key, value]) => this.document.createPair(key, value)),
      });
    const members = party.map(({ name, skills }): [string, unknown] => [
      name,
      Object.assign(mapOf(skills.map((skill) => [skill.name, skill.text])), { flow: true }),
    ]);
    if (party.length > 0) this.root.set(keyIn(this.root, "party"), mapOf(members));
    else this.root.delete(keyIn(this.root, "party"));
    return this;
  }

  setPrint(choices: SomeChoices): this {
    const key = keyIn(this.root, "print");
    const print = this.root.get(key);
    if (!isMap(print)) this.root.set(key, this.document.createNode(choices, { flow: true }));
    else for (const [name, value] of Object.entries(choices)) print.set(keyIn(print, name), value);
    return this;
  }

  setTheme(name: string): this {
    this.root.set(keyIn(this.root, "theme"), name);
    return this;
  }

  has(key: string): boolean {
    return this.root.has(keyIn(this.root, key));
  }

  /** Writes a default screen out, so that it can be changed. */
  spellOut(panels: readonly PanelOutline[]): this {
    const key = keyIn(this.root, "screen");
    const screen = this.root.get(key);
    if (!isSeq(screen))
      this.root.set(
        key,
        this.document.createNode(
          screen ? [screen] : panels.map(({ title, show }) => ({ title, show })),
        ),
      );
    return this;
  }

  movePanel(from: number, to: number): this {
    const { items } = this.panels();
    items.splice(to, 0, ...items.splice(from, 1));
    return this;
  }

  setHidden(panel: number, hidden: boolean): this {
    const target = this.panelAt(panel);
    if (hidden) target.set(keyIn(target, "hidden"), "true");
    else target.delete(keyIn(target, "hidden"));
    return this;
  }

  /** Adds to a panel, or to a new one with this title. */
  show(item: unknown, panel: number | string): this {
    const panels = this.panels();
    if (typeof panel === "string") panels.add(this.document.createNode({ title: panel, show: [] }));
    const list = this.shownOn(typeof panel === "string" ? panels.items.length - 1 : panel);
    list.flow &&= typeof item === "string";
    list.add(this.document.createNode(item));
    return this;
  }

  /** Takes one item off a panel, and the panel too if that empties it. */
  remove(panel: number, item: number): this {
    const { items } = this.shownOn(panel);
    items.splice(item, 1);
    if (items.length === 0) this.panels().items.splice(panel, 1);
    return this;
  }

  addTable(id: string, title: string, sheet: Sheet): this {
    const key = keyIn(this.root, "figures");
    if (!this.root.has(key)) this.root.set(key, this.document.createNode(new Map()));
    const figures = this.root.get(key);
    const subtitle = sheet.titles.filter((line) => line !== title).join(" · ");
    const table = { kind: "table", title, ...(subtitle && { subtitle }), rows: this.rowsOf(sheet) };
    if (isMap(figures)) figures.set(id, this.document.createNode(table));
    return this;
  }

  /** Puts the rows of every file that is named into the text itself. */
  inline(open: OpenFile): this {
    const party = this.root.get(keyIn(this.root, "party"));
    if (typeof party === "string") this.setParty(partyFromSheet(party, open(party)).characters);
    visit(this.document, {
      Map: (_, map, path) => {
        const [key, section] = [keyIn(map, "rows"), path[2]];
        const name = map.get(key);
        const isFigure =
          section &&
          "key" in section &&
          ["figures", "screen", "players", "checks"].includes(folded(`${section.key}`));
        if (typeof name !== "string" || !isFigure || !namesSheet(name)) return;
        const sheet = openSheet(name, open);
        map.set(key, this.rowsOf(sheet));
        const { title, subtitle } = headingsOf(sheet);
        const heading = title || sheet.heading;
        if (heading && !map.has(keyIn(map, "title"))) map.set("title", heading);
        if (!subtitle) return;
        // The figure's own subtitle follows the sheet's, as it does when the file is read.
        const own = map.get(keyIn(map, "subtitle")) ?? [];
        const lines = [subtitle, isSeq(own) ? own.items : own].flat();
        map.set(keyIn(map, "subtitle"), this.document.createNode(lines));
      },
    });
    return this;
  }

  /** Writes what is borrowed from each file under the `from` that names it. A bundled game stays a name. */
  inlineLenders(borrow: (name: string) => GameFile, borrower = this.root): this {
    const checks = this.resolved(borrower.get(keyIn(borrower, "checks")));
    for (const [index, { value }] of (isMap(checks) ? checks.items : []).entries()) {
      const check = this.resolved(value);
      if (!isMap(check)) continue;
      const key = keyIn(check, "from");
      const from = this.resolved(check.get(key, true));
      if (isMap(from)) this.inlineLenders(borrow, from);
      if (!isScalar(from) || !namesGameFile(`${from.value}`)) continue;
      const { text, open = noFiles, borrow: further = noFiles } = borrow(`${from.value}`);
      const lender = new GameEditor(text).lendable().inline(open).inlineLenders(further);
      // An anchor of the lender's must not hide one of the same name here.
      visit(lender.document, {
        Node(_, node) {
          if (isAlias(node)) node.source += `-lent-${index}`;
          else if (node.anchor) node.anchor += `-lent-${index}`;
        },
      });
      Object.assign(check, { flow: false }).set(key, lender.root);
    }
    return this;
  }

  /** Leaves out what no borrower reads, such as the party, unless an alias may need it. */
  private lendable(): this {
    this.root.items = this.root.items.filter(({ key, value }) => {
      let anchored = false;
      if (isNode(value))
        visit(value, {
          Node: (_, node) => {
            anchored ||= !!node.anchor;
          },
        });
      return anchored || !NOT_LENT.includes(folded(`${key}`));
    });
    return this;
  }

  private resolved(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }

  private rowsOf({ header, rows }: Sheet): unknown {
    // Left bare, an empty cell would be a stray comma.
    const cellOf = ({ text, lines }: SheetCell): Scalar =>
      Object.assign(new Scalar(lines ?? text), text && !lines ? {} : { type: Scalar.QUOTE_DOUBLE });
    const lines = [header, ...rows].map((cells) =>
      this.document.createNode(cells.map(cellOf), { flow: true }),
    );
    return this.document.createNode(lines);
  }

  private panelAt(panel: number): YAMLMap {
    const target = this.panels().items[panel];
    if (isMap(target)) return target;
    throw mistake("bad-value", "This panel can be changed only in the game file");
  }

  private shownOn(panel: number): YAMLSeq {
    const target = this.panelAt(panel);
    const key = keyIn(target, "show");
    const shown = target.get(key, true);
    const list = isSeq(shown) ? shown : Object.assign(new YAMLSeq(), { items: [shown] });
    target.set(key, list);
    return list;
  }

  private panels(): YAMLSeq {
    const screen = this.root.get(keyIn(this.root, "screen"));
    if (!isSeq(screen)) throw new Error("The screen must be spelt out before it is changed");
    return screen;
  }
}
