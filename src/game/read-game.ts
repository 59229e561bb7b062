import { at } from "../dice/lists.ts";
import { Mistake } from "../dice/mistake.ts";
import { YamlDocument } from "./document.ts";
import { checkExample } from "./examples.ts";
import { Field, type Fields } from "./field.ts";
import type { Game, OpenFile, Wording } from "./game.ts";
import { readParty } from "./party.ts";
import { RULE_KEYS, readRule } from "./read-rule.ts";

const GAME_KEYS = [
  "name",
  ...RULE_KEYS,
  ...[
    "variants",
    "examples",
    "about",
    "rule",
    "notes",
    "credit",
    "party",
    "figures",
    "screen",
    "players",
  ],
];

export const WORDING_KEYS = ["text", "steps", "example"];

export interface GameFile {
  id: string;
  /** The name to show in messages. */
  file: string;
  text: string;
  open?: OpenFile;
}

function noFiles(name: string): never {
  throw new Mistake(`The file ${name} cannot be opened from here`, {
    hint: "Type its rows into the game file.",
  });
}

export function readGame({ id, file, text, open = noFiles }: GameFile): Game {
  const document = new YamlDocument(file, text);
  const fields = new Field(document, document.root).record(GAME_KEYS);
  const name = fields.need("name").text();
  const rule = readRule(name, fields);
  const variants = (fields.get("variants")?.entries() ?? []).map((field) =>
    readRule(field.name, field.record(RULE_KEYS), { rule, fields }),
  );
  const [example] = (fields.get("examples")?.items() ?? []).map((field) =>
    checkExample(field, rule, variants),
  );
  const inputs = [rule, ...variants].flatMap((each) => each.inputs).reverse();
  const party = fields.get("party");
  const wording = fields.get("rule");
  return {
    id,
    name,
    rule,
    variants,
    typical: new Map(
      inputs.map(({ name, values }) => [
        name,
        example?.get(name) ?? at(values, values.length >> 1),
      ]),
    ),
    about: fields.texts("about"),
    wording: wording?.isMap
      ? readWording(wording.record(WORDING_KEYS))
      : wording && { text: wording.texts(), steps: [], example: [] },
    notes: fields.texts("notes"),
    credit: fields.texts("credit"),
    party: party ? readParty(party, open) : [],
    figures: fields.get("figures"),
    screen: fields.get("screen"),
    players: fields.get("players"),
    open,
  };
}

export function readWording(fields: Fields): Wording {
  return {
    text: fields.texts("text"),
    steps: fields.texts("steps"),
    example: fields.texts("example"),
  };
}
