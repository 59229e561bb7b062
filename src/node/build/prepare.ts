import type { Diagnostic } from "../../base/diagnostic.ts";
import { collecting } from "../../base/diagnostic-log.ts";
import { remember } from "../../base/lists.ts";
import { Mistake, mistake } from "../../base/mistake.ts";
import { type Publication, publish } from "../../content/publication.ts";
import { GameEditor } from "../../document/edit.ts";
import type { GameFile } from "../../document/game.ts";
import { noFiles } from "../../document/game.ts";
import { namesGameFile } from "../../document/lenders.ts";
import { RESERVED_IDS } from "../../export/addresses.ts";
import { type Opening, observed } from "../game-files.ts";
import type { ChosenLook, LookFlags } from "../look.ts";
import { lookLoader } from "../look.ts";
import { reservedOnWindows } from "./windows-names.ts";

/** All that a game's pages and files are made from. Nothing in it is laid out yet. */
export interface Prepared {
  file: string;
  publication: Publication;
  look: ChosenLook;
  /** The game file with its CSV files and borrowed files written into it, since a browser cannot open those. */
  text: string;
}

export interface PrepareOptions {
  look: LookFlags;
  opening: Opening;
  warn(warnings: readonly Diagnostic[]): void;
}

/** With many games, a mistake that has no line must at least name its file. */
export function inFile(file: string, error: unknown): unknown {
  if (error instanceof Mistake && !error.details.place && !error.message.includes(file))
    error.message = `${file}: ${error.message}`;
  return error;
}

/** Publishes each game, once, and reports the mistakes of every file together. */
export function prepare(
  files: readonly GameFile[],
  { look, opening, warn }: PrepareOptions,
): Prepared[] {
  const lookFor = lookLoader(look, opening);
  return collecting((log) =>
    log.each(files, (game) => {
      const { file } = game;
      log.attempt(() => checkAddress(game));
      // Read first, so that its mistakes are told even if the game has its own.
      const sound = log.attempt(() => lookFor(file, undefined));
      const { publication, text } = read(observed(game, opening));
      warn([...publication.game.warnings, ...reservedOnWindows(file, publication)]);
      return sound && { file, publication, look: lookFor(file, publication.game.theme), text };
    }),
  );
}

function checkAddress({ id, file }: GameFile): void {
  if (!RESERVED_IDS.includes(id)) return;
  throw mistake(
    "bad-value",
    `${file} would take the address "${id}", which is one of the site's own`,
    { hint: "Rename the file." },
  );
}

function read(game: GameFile): Pick<Prepared, "publication" | "text"> {
  const attached = new Map<string, string>();
  const open = (name: string): string =>
    remember(attached, name, () => (game.open ?? noFiles)(name));
  const lenders = new Map<string, GameFile>();
  const borrow = (name: string): GameFile =>
    remember(lenders, name, () => (game.borrow ?? noFiles)(name));
  try {
    const publication = publish({ ...game, open, borrow });
    const isWhole = attached.size === 0 && ![...lenders.keys()].some(namesGameFile);
    const text = isWhole
      ? game.text
      : `${new GameEditor(game.text).inline(open).inlineLenders(borrow)}`;
    return { publication, text };
  } catch (error) {
    throw inFile(game.file, error);
  }
}
