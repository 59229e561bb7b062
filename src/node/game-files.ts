import { existsSync, readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import iconv from "iconv-lite";
import { within } from "../base/limits.ts";
import { mistake } from "../base/mistake.ts";
import { suggest } from "../base/suggest.ts";
import { isGameOfFolder } from "../document/archive.ts";
import { encodingOf } from "../document/encoding.ts";
import type { GameFile } from "../document/game.ts";
import { noFiles } from "../document/game.ts";
import { namesGameFile, noBundledGame } from "../document/lenders.ts";
import { FILE_LIMITS } from "../document/limits.ts";
import { notBuilt } from "./build/record.ts";
import { BUNDLED_FOLDER } from "./bundled.ts";
import { fileAt, gameAt } from "./disk.ts";
import { besideGame, inGameFolder } from "./folder.ts";
import { picturesBeside } from "./pictures.ts";

/** A file's name as part of an address: "Mon Jeu Préféré.yml" is mon-jeu-prefere. */
function idOf(path: string): string {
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

export function readText(file: string): string {
  const found = fileAt(file);
  if (!found) throw mistake("file", `There is no file ${file}`);
  within(found.size, FILE_LIMITS.bytes, `${file} has too many bytes`);
  const bytes = Buffer.from(found.read());
  return iconv.decode(bytes, encodingOf(file, bytes));
}

function bundledPath(id: string): string {
  const paths = gamesIn(BUNDLED_FOLDER);
  const path = paths.find((each) => idOf(each) === id.toLowerCase());
  if (path) return path;
  throw noBundledGame(id, paths.map(idOf));
}

function load(file: string): GameFile {
  const open = (name: string): string => {
    const path = inGameFolder(file, name);
    if (/\.(csv|tsv|md|markdown)$/i.test(name)) return readText(path);
    throw mistake("file", `"${name}" is not a .csv, .tsv or .md file in the game file's folder`);
  };
  const borrow = (name: string): GameFile =>
    load(namesGameFile(name) ? inGameFolder(file, name) : bundledPath(name));
  return {
    id: idOf(file),
    file,
    text: readText(file),
    open,
    openPicture: picturesBeside(file),
    borrow,
  };
}

export function loadGameFile(argument: string): GameFile {
  const [path, ...others] = pathsOf(argument);
  if (!path || others.length > 0)
    throw mistake("bad-value", `${argument} holds several games`, { hint: "Name one file." });
  return load(path);
}

/** With no arguments, the bundled games. */
export function loadGameFiles(args: readonly string[]): GameFile[] {
  const paths = args.length > 0 ? args.flatMap(pathsOf) : gamesIn(BUNDLED_FOLDER);
  const byId = new Map<string, GameFile>();
  for (const game of [...new Set(paths)].map(load)) {
    const other = byId.get(game.id);
    if (other) {
      throw mistake(
        "duplicate",
        `${other.file} and ${game.file} would both be at the address "${game.id}"`,
        {
          hint: "Rename one of the files.",
        },
      );
    }
    byId.set(game.id, game);
  }
  return [...byId.values()];
}

/** Is told the path of each file that is about to be read, whether or not it is there. */
export type Opening = (path: string) => void;

/** The same game file, telling `opening` of itself and of each file that it opens. */
export function observed(game: GameFile, opening: Opening): GameFile {
  opening(game.file);
  const telling =
    <T>(open: (name: string) => T) =>
    (name: string): T => {
      opening(besideGame(game.file, name));
      return open(name);
    };
  const { open = noFiles, openPicture, borrow: lend = noFiles } = game;
  const borrow = (name: string): GameFile =>
    observed((namesGameFile(name) ? telling(lend) : lend)(name), opening);
  return { ...game, open: telling(open), openPicture: openPicture && telling(openPicture), borrow };
}
