import type { Game } from "../game/game.ts";
import { type GameFile, readGame } from "../game/read-game.ts";
import type { Weight } from "../layout/scene.ts";

export interface SiteGame extends Omit<GameFile, "open"> {
  /** The text of each file that the game file names. */
  attached: Record<string, string>;
  name: string;
  summary: string;
  /** The title of each page of the screen that has a preview. */
  previews: string[];
}

/** What the build tells the site, in this file at the root of the site's folder. */
export const MANIFEST_FILE = "site.json";

export interface Manifest {
  games: SiteGame[];
  /** Such as https://example.org, if the site's public address is known. */
  origin: string;
  fontFiles: Record<Weight, string>;
}

export function gameOf(entry: SiteGame): Game {
  return readGame({ ...entry, open: (name) => entry.attached[name] ?? "" });
}
