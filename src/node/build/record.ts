import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { digestOf } from "../files.ts";

/** A digest and an address on each line: all that the next build may replace or remove. */
export const RECORD = ".halfstep-files";

export const lineOf = (address: string, content: string | Uint8Array): string =>
  `${digestOf(content)} ${address}`;

export const lineFor = (folder: string, address: string): string =>
  lineOf(address, readFileSync(join(folder, address)));

export const addressOf = (line: string): string => line.slice(line.indexOf(" ") + 1);

/** The lines of a folder's record, but for any that lead out of the folder. */
export function recordIn(folder: string): string[] {
  const path = join(folder, RECORD);
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  return lines.filter((line) => line && !addressOf(line).split(/[/\\]/).includes(".."));
}

/** The names in a folder that no build wrote. A file that was edited since has become the user's. */
export function notBuilt(folder: string, names: readonly string[]): string[] {
  const record = recordIn(folder);
  return names.filter(
    (name) => !record.some((line) => addressOf(line) === name && line === lineFor(folder, name)),
  );
}
