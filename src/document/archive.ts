import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { within } from "../base/limits.ts";
import { Mistake, mistake } from "../base/mistake.ts";
import { namesGameFile } from "./lenders.ts";
import { FILE_LIMITS } from "./limits.ts";

/** Files by their names from one folder, with forward slashes. */
export type Files = Record<string, Uint8Array>;

export interface UnpackedGame {
  /** Of the game file. */
  name: string;
  bytes: Uint8Array;
  /** All the others. */
  files: Files;
}

/** A zip holds local time, so this is the same in every time zone. */
const PACKED_ON = new Date(2026, 0, 1);
/** What a system puts in a folder of its own accord. */
const CLUTTER = /(^|\/)(__MACOSX|\.DS_Store|\._[^/]*|\.git|Thumbs\.db|desktop\.ini)(\/|$)/i;

export const namesArchive = (name: string): boolean => /\.zip$/i.test(name);

/** A folder's games are its YAML files, but for its look and any that are hidden. */
export const isGameOfFolder = (name: string): boolean =>
  namesGameFile(name) && !/^(look)?\.|\//i.test(name);

/** The name that an archive has for a file, however a game file or a system spells it. */
export const archivedName = (name: string): string =>
  name
    .normalize("NFC")
    .split(/[/\\]/)
    .filter((part) => part !== "" && part !== ".")
    .join("/");

function checkSize(fileName: string, count: number, bytes: number): void {
  within(count, FILE_LIMITS.archivedFiles, `${fileName} holds too many files`);
  within(bytes, FILE_LIMITS.archivedBytes, `${fileName} has too many bytes when it is unpacked`);
}

/** A game file and the files that it names, as one zip. `name` may leave out its ".yaml". */
export function packGame(name: string, text: string, files: Files): Uint8Array {
  const own = name.replace(/[/\\]/g, "-").replace(/(?<!\.ya?ml)$/i, ".yaml");
  const all: Files = Object.fromEntries([
    ...Object.keys(files)
      .sort()
      .map((each) => [archivedName(each), files[each]]),
    [archivedName(isGameOfFolder(own) ? own : `game-${own}`), strToU8(text)],
  ]);
  const sizes = Object.values(all).map(({ length }) => length);
  checkSize(
    name,
    sizes.length,
    sizes.reduce((total, size) => total + size),
  );
  // Nearly all of it is pictures, which are packed already.
  return zipSync(all, { level: 0, mtime: PACKED_ON });
}

/** A Mac writes names in UTF-8 without saying so. */
const filenameDecoder = (name: Uint8Array): string => strFromU8(name);

function unzipped(fileName: string, bytes: Uint8Array): [string, Uint8Array][] {
  const isWanted = ({ name }: UnzipFileInfo): boolean =>
    !/[/\\]$/.test(name) && !CLUTTER.test(archivedName(name));
  let [count, total] = [0, 0];
  const measure = (file: UnzipFileInfo): boolean => {
    if (isWanted(file)) total += Math.max(file.size, file.originalSize);
    checkSize(fileName, ++count, total);
    return false;
  };
  try {
    // The first pass reads only the list of files, so that a refusal unpacks nothing.
    unzipSync(bytes, { filenameDecoder, filter: measure });
    const files = unzipSync(bytes, { filenameDecoder, filter: isWanted });
    return Object.entries(files).map(([name, content]) => [archivedName(name), content]);
  } catch (error) {
    if (error instanceof Mistake) throw error;
    throw mistake("file", `${fileName} is damaged, has a password, or is not a zip file`, {
      hint: "Save it or copy it again.",
    });
  }
}

/** A zip of a folder has that folder at its top. */
function withoutWrapping(files: [string, Uint8Array][]): [string, Uint8Array][] {
  const top = files[0]?.[0].match(/^(.*\/)[^/]*$/)?.[1]?.split("/") ?? [];
  const folder = top
    .map((_, depth) => `${top.slice(0, depth).join("/")}/`)
    .findLast((start) => files.every(([name]) => name.startsWith(start)));
  return files.map(([name, content]) => [name.slice(folder?.length), content]);
}

/** The names of YAML files on the lines that have a `from`. The text is not parsed, as it may be unsound. */
function borrowsFrom(bytes: Uint8Array): (name: string) => boolean {
  const text = strFromU8(bytes.subarray(0, FILE_LIMITS.bytes)).normalize("NFC");
  const written = text
    .split(/\bfrom["']?\s*:/i)
    .slice(1)
    .map((rest) => archivedName(rest.trimStart().replace(/^["']/, "").slice(0, 300)));
  return (name) => written.some((start) => start.startsWith(name));
}

/** Of several game files, the game is the one that no other borrows from. */
export function unpackGame(fileName: string, bytes: Uint8Array): UnpackedGame {
  const all = withoutWrapping(unzipped(fileName, bytes));
  const games = all
    .filter(([name]) => isGameOfFolder(name))
    .map(([name, content]) => ({ name, bytes: content, borrows: borrowsFrom(content) }));
  if (games.length === 0)
    throw mistake("file", `There is no game file (.yaml or .yml) at the top of ${fileName}`);
  const unlent = games.filter(
    (game) => !games.some((other) => other !== game && other.borrows(game.name)),
  );
  const [game] = unlent;
  if (!game || unlent.length > 1) {
    const names = (game ? unlent : games).map(({ name }) => name).sort();
    throw mistake("file", `${fileName} holds several games: ${names.slice(0, 5).join(", ")}`, {
      hint: "Make a zip of one game, with the files that it names.",
    });
  }
  const files = Object.fromEntries(all.filter(([name]) => name !== game.name));
  return { name: game.name, bytes: game.bytes, files };
}
