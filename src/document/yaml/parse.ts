import { type Document, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import { DiagnosticLog } from "../../base/diagnostic-log.ts";
import { within } from "../../base/limits.ts";
import { mistake } from "../../base/mistake.ts";
import { FILE_LIMITS } from "../limits.ts";
import { tidyText } from "../tidy.ts";
import { rejoinCalls } from "./commas.ts";
import { explainSyntax } from "./traps.ts";
import type { Tree } from "./tree.ts";
import { TreeBuilder } from "./tree-builder.ts";

/** Undoes what a word processor does to indents and list marks, character for character. */
function straightened(text: string): string {
  return text
    .replace(/^[ \u00a0]+|[:,-]\u00a0/gm, (spaces) => spaces.replaceAll("\u00a0", " "))
    .replace(/^( *)[–—−•][ \u00a0]/gm, "$1- ");
}

export function parseYaml(text: string, lineCounter?: LineCounter): Document.Parsed {
  // The failsafe schema leaves every value as text, so 4.10 does not become 4.1. Shapes check for
  // repeated keys themselves, ignoring case and in linear time.
  const source = straightened(text);
  const document = parseDocument(source, {
    schema: "failsafe",
    prettyErrors: false,
    uniqueKeys: false,
    ...(lineCounter && { lineCounter }),
  });
  rejoinCalls(document, source);
  return document;
}

/** A file's tree, or nothing if it holds only comments. Syntax errors are thrown together. */
export function parseTree(file: string, source: string): Tree | undefined {
  within(source.length, FILE_LIMITS.bytes, `${file} is too long`);
  const text = tidyText(source);
  const lines = new LineCounter();
  const document = parseYaml(text, lines);
  const builder = new TreeBuilder(file, text, lines, document);
  const unknownTags = document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED");
  const log = new DiagnosticLog();
  let lastLine = 0;
  for (const error of [...document.errors, ...unknownTags].slice(0, 100)) {
    const place = builder.placeAt(startOf(error, document, text));
    // One slip sets off more errors, on its own line and on those after it.
    if (place.line === lastLine) continue;
    const { cause, hint, sure } = explainSyntax(error, place);
    if (lastLine > 0 && !sure) continue;
    lastLine = place.line;
    log.note(mistake("syntax", cause, { place, hint }));
  }
  log.throwErrors();
  return document.contents ? builder.treeOf(document.contents, 0) : undefined;
}

/** An unclosed quote is noticed only at the end of the file, which is no help. */
function startOf({ code, pos: [offset] }: YAMLError, document: Document, text: string): number {
  let start = Math.min(offset, text.trimEnd().length);
  if (code !== "MISSING_CHAR") return start;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith("QUOTE") && range?.[1] === offset) start = range[0];
    },
  });
  return start;
}
