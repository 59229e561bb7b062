import { basename } from "node:path";
import { Mistake } from "../dice/mistake.ts";
import { publish } from "../figures/publication.ts";
import { summaryOf } from "../figures/wording.ts";
import type { GameFile } from "../game/read-game.ts";
import { RESERVED_IDS } from "../outputs/addresses.ts";
import type { Look } from "../outputs/look.ts";
import type { SiteGame } from "../outputs/manifest.ts";
import { type Assets, assetsOf } from "./assets.ts";

/** With many games, a mistake that has no line must at least name its file. */
export function inFile(file: string, error: unknown): unknown {
  if (error instanceof Mistake && !error.details.place && !error.message.includes(file))
    error.message = `${file}: ${error.message}`;
  return error;
}

/** Reads a game, for the site's manifest and for its files. */
export function prepare(
  { id, file, text, open }: GameFile,
  look: Look,
): { entry: SiteGame; assets: Assets; warnings: Mistake[] } {
  if (RESERVED_IDS.includes(id)) {
    throw new Mistake(`${file} would take the address "${id}", which is one of the site's own`, {
      hint: "Rename the file.",
    });
  }
  const attached: Record<string, string> = {};
  const recording = (name: string): string => {
    attached[name] = open?.(name) ?? "";
    return attached[name];
  };
  try {
    const publication = publish({ id, file, text, open: recording });
    const { assets, previews } = assetsOf(publication, look);
    const [{ name }, summary] = [publication.game, summaryOf(publication.game)];
    return {
      entry: { id, file: basename(file), text, attached, name, summary, previews },
      assets,
      warnings: publication.game.warnings,
    };
  } catch (error) {
    throw inFile(file, error);
  }
}
