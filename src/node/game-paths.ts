// Finds the games that a command names, without reading them.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { mistake } from "../base/mistake.ts";
import { suggest } from "../base/suggest.ts";
import { isGameOfFolder } from "../document/archive.ts";
import { noBundledGame } from "../document/lenders.ts";
import { notBuilt } from "./build/record.ts";
import { BUNDLED_FOLDER } from "./bundled.ts";
import { gameAt } from "./disk.ts";

/** A file's name as part of an address: "Mon Jeu Préféré.yml" is mon-jeu-prefere. */
export function idOf(path: string): string {
  const bare = parse(path)
    .name.normalize("NFKD")
    .replace(/(?<=[a-z])\p{M}+/giu, "")
    .normalize("NFC");
  const id = bare
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  if (id) return [...id].slice(0, 60).join("");
  throw mistake(
    "bad-value",
    `${path} needs a letter or digit in its name, which becomes the game's address`,
  );
}

/** A build into the same folder leaves YAML of its own there, which is not a game of the user's. */
function gamesIn(folder: string): string[] {
  const yaml = readdirSync(folder).filter(isGameOfFolder);
  const names = notBuilt(folder, yaml);
  if (names.length === 0)
    throw mistake("file", `There is no game file (.yaml or .yml) in ${folder}`);
  return names.sort().map((name) => join(folder, name));
}

/** The files that an argument stands for: a file, a zip of one, a folder of them, or a bundled game's id. */
function pathsOf(argument: string): string[] {
  const bundled = gamesIn(BUNDLED_FOLDER);
  const own = bundled.find((path) => idOf(path) === argument.toLowerCase());
  const found = existsSync(argument) ? statSync(argument) : undefined;
  if (found?.isFile()) return [gameAt(argument)];
  if (own) return [own];
  if (found?.isDirectory()) return gamesIn(argument);
  throw mistake("unknown-name", `There is no file or bundled game called "${argument}"`, {
    hint: suggest(argument, bundled.map(idOf)),
  });
}

export function bundledPath(id: string): string {
  const paths = gamesIn(BUNDLED_FOLDER);
  const path = paths.find((each) => idOf(each) === id.toLowerCase());
  if (path) return path;
  throw noBundledGame(id, paths.map(idOf));
}

export function gamePath(argument: string): string {
  const [path, ...others] = pathsOf(argument);
  if (path && others.length === 0) return path;
  throw mistake("bad-value", `${argument} holds several games`, { hint: "Name one file." });
}

/** With no arguments, the bundled games. */
export function gamePaths(args: readonly string[]): string[] {
  const byId = new Map<string, string>();
  for (const path of new Set(args.length > 0 ? args.flatMap(pathsOf) : gamesIn(BUNDLED_FOLDER))) {
    const [id, other] = [idOf(path), byId.get(idOf(path))];
    if (other)
      throw mistake("duplicate", `${other} and ${path} would both be at the address "${id}"`, {
        hint: "Rename one of the files.",
      });
    byId.set(id, path);
  }
  return [...byId.values()];
}
