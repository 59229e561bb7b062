// Reads the user's files. A zip of a game counts as a folder: saved.zip/map.png is a file in it.

import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { within } from "../base/limits.ts";
import { archivedName, namesArchive, unpackGame } from "../document/archive.ts";
import { FILE_LIMITS } from "../document/limits.ts";

interface Archive {
  stamp: string;
  game: string;
  files: Map<string, Uint8Array>;
}

const archives = new Map<string, Archive>();

const isOnDisk = (path: string): boolean => existsSync(path) && statSync(path).isFile();

function zipAround(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  return namesArchive(folder) && isOnDisk(folder) ? folder : zipAround(folder);
}

/** Unpacked once, in memory, and again if it has been saved since. */
function archiveAt(zip: string): Archive {
  const { size, mtimeMs } = statSync(zip);
  const [key, stamp] = [resolve(zip), `${size} ${mtimeMs}`];
  const known = archives.get(key);
  if (known?.stamp === stamp) return known;
  within(size, FILE_LIMITS.archivedBytes, `${zip} has too many bytes`);
  const { name, bytes, files } = unpackGame(zip, readFileSync(zip));
  const archive = { stamp, game: name, files: new Map(Object.entries(files)).set(name, bytes) };
  archives.set(key, archive);
  return archive;
}

/** The game file that a file stands for: itself, or the one in it. */
export const gameAt = (file: string): string =>
  namesArchive(file) ? join(file, archiveAt(file).game) : file;

/** The file on the disk that holds a path. */
export const holderOf = (path: string): string => zipAround(path) ?? path;

export interface Found {
  /** The same for each way to spell its name. */
  identity: string;
  size: number;
  read(): Uint8Array;
}

export function fileAt(path: string): Found | undefined {
  const zip = zipAround(path);
  if (zip) {
    const bytes = archiveAt(zip).files.get(archivedName(relative(zip, path)));
    return bytes && { identity: resolve(path), size: bytes.length, read: () => bytes };
  }
  if (!isOnDisk(path)) return undefined;
  return {
    identity: realpathSync(path),
    size: statSync(path).size,
    read: () => readFileSync(path),
  };
}

/** The names in the folder where a file would be. */
export function namesBeside(path: string): string[] {
  const [zip, folder] = [zipAround(path), dirname(path)];
  if (!zip) return existsSync(folder) && statSync(folder).isDirectory() ? readdirSync(folder) : [];
  const paths = [...archiveAt(zip).files.keys()].map((name) => join(zip, name));
  return paths.filter((each) => dirname(each) === folder).map((each) => relative(folder, each));
}
