import { isAlias, LineCounter, type Node, parseDocument } from "yaml";
import { within } from "../dice/limits.ts";
import { Mistake, type Place } from "../dice/mistake.ts";
import { FILE_LIMITS } from "./limits.ts";

const QUOTE_IT = 'Put text that has a colon, or starts with { [ > or *, in "double quotes".';
const HINTS: Record<string, string> = {
  TAB_AS_INDENT: "Indent with spaces.",
  BLOCK_AS_IMPLICIT_KEY: QUOTE_IT,
  UNEXPECTED_TOKEN: QUOTE_IT,
};

/** A parsed YAML file that can say where each of its parts is. */
export class YamlDocument {
  private readonly file: string;
  private readonly text: string;
  private readonly lines = new LineCounter();
  private readonly document;
  private entriesRead = 0;

  constructor(file: string, text: string) {
    this.file = file;
    this.text = text;
    // The failsafe schema leaves every value as text, so 4.10 does not become 4.1.
    const options = { schema: "failsafe", lineCounter: this.lines, prettyErrors: false };
    // Fields check for repeated keys themselves, ignoring case and in linear time.
    this.document = parseDocument(text, { ...options, uniqueKeys: false });
    const [error] = this.document.errors;
    if (error) {
      throw new Mistake(`This is not valid YAML. ${error.message}`, {
        place: this.placeAt(error.pos[0]),
        hint: HINTS[error.code],
      });
    }
  }

  get root(): Node | null {
    return this.document.contents;
  }

  /** Follows an alias, counting as it goes so that aliases cannot blow a small file up. */
  resolve(node: Node | null): Node | null {
    this.entriesRead += isAlias(node) ? 100 : 1;
    within(this.entriesRead, FILE_LIMITS.entries, "The file has too many entries or aliases");
    if (!isAlias(node)) return node;
    const target = node.resolve(this.document);
    if (target) return target;
    throw new Mistake(`There is no anchor called &${node.source}`, {
      place: this.placeAt(node.range?.[0] ?? 0),
      hint: QUOTE_IT,
    });
  }

  placeAt(offset: number): Place {
    const { line, col } = this.lines.linePos(offset);
    const text = this.text.slice(offset - col + 1).split("\n", 1)[0] ?? "";
    return { file: this.file, line, column: col, text };
  }
}
