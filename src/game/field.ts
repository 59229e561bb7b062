import { isMap, isScalar, isSeq, type Node } from "yaml";
import { within } from "../dice/limits.ts";
import { locating, Mistake, type Place } from "../dice/mistake.ts";
import { suggest } from "../dice/suggest.ts";
import type { YamlDocument } from "./document.ts";
import { FILE_LIMITS } from "./limits.ts";

/** Names match whatever their case and spacing. */
export function folded(name: string): string {
  return name.trim().replace(/\s+/g, " ").toLowerCase();
}

export function named<T extends { name: string }>(
  choices: readonly T[],
  name: string,
  what: string,
): T {
  const found = choices.find((choice) => folded(choice.name) === folded(name));
  if (found) return found;
  const names = choices.map((choice) => choice.name);
  throw new Mistake(`There is no ${what} called "${name}"`, { hint: suggest(name, names) });
}

/** One value in a game file. Every way of reading it fails with its line and column. */
export class Field {
  private readonly document: YamlDocument;
  private readonly node: Node | null;
  private readonly keyNode: Node | null;
  private readonly depth: number;

  constructor(document: YamlDocument, node: Node | null, keyNode: Node | null = null, depth = 0) {
    this.document = document;
    this.keyNode = keyNode;
    this.depth = depth;
    this.node = node;
    this.node = this.blame(() => {
      within(depth, FILE_LIMITS.nesting, "This is nested too deeply");
      return document.resolve(node);
    });
  }

  get isText(): boolean {
    return isScalar(this.node);
  }

  get isMap(): boolean {
    return isMap(this.node);
  }

  /** The key that this value stands under, as a field of its own. */
  get key(): Field {
    return new Field(this.document, this.keyNode);
  }

  get name(): string {
    return this.key.text();
  }

  get place(): Place {
    return this.placeAt(0);
  }

  /** The text, which may be empty. */
  anyText(): string {
    if (!isScalar(this.node)) {
      throw this.mistake("Plain text is needed here", 'Put it in "double quotes".');
    }
    return String(this.node.value)
      .replace(/[^\S\u00a0]+/g, " ")
      .trim();
  }

  text(): string {
    const text = this.anyText();
    if (!text) throw this.mistake("This is empty", 'Text that starts with > or # needs "quotes".');
    return text;
  }

  /** A list's items. A lone value counts as a list of one. */
  items(): Field[] {
    if (!isSeq<Node>(this.node)) return [this];
    return this.node.items.map((item) => new Field(this.document, item, null, this.depth + 1));
  }

  texts(): string[] {
    return this.items().map((item) => item.text());
  }

  entries(): Field[] {
    if (!isMap<Node, Node>(this.node)) throw this.mistake('Lines of "name: value" are needed here');
    const seen = new Set<string>();
    return this.node.items.map(({ key, value }) => {
      const entry = new Field(this.document, value, key, this.depth + 1);
      const name = folded(entry.name);
      if (seen.has(name)) throw entry.key.mistake(`"${entry.name}" is given twice`, "Remove one.");
      seen.add(name);
      return entry;
    });
  }

  /** The entries of a map whose keys are fixed. */
  record(keys: readonly string[]): Fields {
    const entries = this.entries();
    const unknown = entries.find((entry) => !keys.includes(folded(entry.name)));
    if (unknown) {
      throw unknown.key.mistake(`"${unknown.name}" is not a key here`, suggest(unknown.name, keys));
    }
    return new Fields(this, entries);
  }

  /** Reads the text as notation. */
  parse<T>(parser: (text: string) => T): T {
    return this.blame(() => parser(this.text()));
  }

  /** Runs `work`, and points any mistake it finds at this field. */
  blame<T>(work: () => T): T {
    return locating((offset) => this.placeAt(offset), work);
  }

  mistake(message: string, hint?: string): Mistake {
    return new Mistake(message, { hint, place: this.placeAt(0) });
  }

  private placeAt(offset: number): Place {
    const start = (this.node ?? this.keyNode)?.range?.[0] ?? 0;
    const quote = isScalar(this.node) && this.node.type?.startsWith("QUOTE") && offset ? 1 : 0;
    return this.document.placeAt(start + quote + offset);
  }
}

export class Fields {
  readonly whole: Field;
  private readonly byKey: Map<string, Field>;

  constructor(whole: Field, entries: Field[]) {
    this.whole = whole;
    this.byKey = new Map(entries.map((entry) => [folded(entry.name), entry]));
  }

  get(key: string): Field | undefined {
    return this.byKey.get(key);
  }

  need(key: string): Field {
    const field = this.get(key);
    if (!field)
      throw this.whole.mistake(`"${key}" is missing`, `Add a line that starts "${key}:".`);
    return field;
  }

  texts(key: string): string[] {
    return this.get(key)?.texts() ?? [];
  }
}
