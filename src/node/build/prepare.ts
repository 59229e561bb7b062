import type { Diagnostic } from "../../base/diagnostic.ts";
import { collecting } from "../../base/diagnostic-log.ts";
import { remember } from "../../base/lists.ts";
import { Mistake, mistake } from "../../base/mistake.ts";
import type { Picture } from "../../base/picture.ts";
import { type Publication, publish } from "../../content/publication.ts";
import { inlined } from "../../document/edit/inline.ts";
import type { GameFile } from "../../document/game.ts";
import { noFiles } from "../../document/game.ts";
import { namesGameFile } from "../../document/lenders.ts";
import { RESERVED_IDS } from "../../export/addresses.ts";
import { besideGame } from "../folder.ts";
import { type Opening, observed } from "../game-files.ts";
import type { ChosenLook, LookFlags } from "../look.ts";
import { lookLoader } from "../look.ts";
import { reservedOnWindows } from "./windows-names.ts";

/** All that a game's pages and files are made from. Nothing in it is laid out yet. */
export interface Prepared {
  file: string;
  publication: Publication;
  look: ChosenLook;
  warnings: Diagnostic[];
  /** The game file with its CSV files and borrowed files written into it, since a browser cannot open those. */
  text: string;
  /** By their names in `text`. */
  pictures: Map<string, OpenedPicture>;
}

export interface OpenedPicture {
  picture: Picture;
  path: string;
}

/** With many games, a mistake that has no line must at least name its file. */
export function inFile(file: string, error: unknown): unknown {
  if (error instanceof Mistake && !error.details.place && !error.message.includes(file))
    error.message = `${file}: ${error.message}`;
  return error;
}

/** Publishes a game, and reports its mistakes and its look's together. */
export function prepare(game: GameFile, flags: LookFlags, opening: Opening): Prepared {
  const [{ file }, lookFor] = [game, lookLoader(flags, opening)];
  return collecting((log) => {
    log.attempt(() => checkAddress(game));
    // Read first, so that its mistakes are told even if the game has its own.
    const sound = log.attempt(() => lookFor(file, undefined));
    const { publication, ...source } = read(observed(game, opening));
    const warnings = [...publication.game.warnings, ...reservedOnWindows(file, publication)];
    if (!sound) log.note(...warnings);
    return (
      sound && {
        file,
        publication,
        look: lookFor(file, publication.game.theme),
        warnings,
        ...source,
      }
    );
  });
}

function checkAddress({ id, file }: GameFile): void {
  if (!RESERVED_IDS.includes(id)) return;
  throw mistake(
    "bad-value",
    `${file} would take the address "${id}", which is one of the site's own`,
    { hint: "Rename the file." },
  );
}

/** The same game file, noting each picture that it opens. */
function noting(game: GameFile, pictures: Prepared["pictures"], lent = pictures): GameFile {
  const { openPicture: open, borrow = noFiles } = game;
  const openPicture =
    open &&
    ((name: string): Picture => {
      const picture = open(name);
      pictures.set(name, { picture, path: besideGame(game.file, name) });
      return picture;
    });
  return { ...game, openPicture, borrow: (name) => noting(borrow(name), lent) };
}

function read(game: GameFile): Pick<Prepared, "publication" | "text" | "pictures"> {
  const own: Prepared["pictures"] = new Map();
  const lent: Prepared["pictures"] = new Map();
  const attached = new Map<string, string>();
  const open = (name: string): string =>
    remember(attached, name, () => (game.open ?? noFiles)(name));
  const lenders = new Map<string, GameFile>();
  const borrow = (name: string): GameFile =>
    remember(lenders, name, () => (game.borrow ?? noFiles)(name));
  try {
    const publication = publish(noting({ ...game, open, borrow }, own, lent));
    const isWhole = attached.size === 0 && ![...lenders.keys()].some(namesGameFile);
    const text = isWhole ? game.text : inlined({ text: game.text, open, borrow });
    // A lender's other pictures are not the borrower's to publish.
    const borrowed = [...lent].filter(([name]) => text.includes(name));
    return { publication, text, pictures: new Map([...borrowed, ...own]) };
  } catch (error) {
    throw inFile(game.file, error);
  }
}
