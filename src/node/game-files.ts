import iconv from "iconv-lite";
import { within } from "../base/limits.ts";
import { mistake } from "../base/mistake.ts";
import { encodingOf } from "../document/encoding.ts";
import type { GameFile } from "../document/game.ts";
import { noFiles } from "../document/game.ts";
import { namesGameFile } from "../document/lenders.ts";
import { FILE_LIMITS } from "../document/limits.ts";
import { fileAt } from "./disk.ts";
import { besideGame, inGameFolder } from "./folder.ts";
import { bundledPath, gamePath, gamePaths, idOf } from "./game-paths.ts";
import { picturesBeside } from "./pictures.ts";

export function readText(file: string): string {
  const found = fileAt(file);
  if (!found) throw mistake("file", `There is no file ${file}`);
  within(found.size, FILE_LIMITS.bytes, `${file} has too many bytes`);
  const bytes = Buffer.from(found.read());
  return iconv.decode(bytes, encodingOf(file, bytes));
}

export function readGameFile(file: string): GameFile {
  const open = (name: string): string => {
    const path = inGameFolder(file, name);
    if (/\.(csv|tsv|md|markdown)$/i.test(name)) return readText(path);
    throw mistake("file", `"${name}" is not a .csv, .tsv or .md file in the game file's folder`);
  };
  const borrow = (name: string): GameFile =>
    readGameFile(namesGameFile(name) ? inGameFolder(file, name) : bundledPath(name));
  return {
    id: idOf(file),
    file,
    text: readText(file),
    open,
    openPicture: picturesBeside(file),
    borrow,
  };
}

export const loadGameFile = (argument: string): GameFile => readGameFile(gamePath(argument));

/** With no arguments, the bundled games. */
export const loadGameFiles = (args: readonly string[]): GameFile[] =>
  gamePaths(args).map(readGameFile);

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
