import type { GameFile } from "../game/read-game.ts";
import type { Weight } from "../layout/scene.ts";

export interface SiteGame extends GameFile {
  name: string;
  summary: string;
  /** The title of each page of the screen that has a preview. */
  previews: string[];
}

/** What the build tells the site, in this file at the root of the site's folder. */
export const MANIFEST_FILE = "site.json";

export interface Manifest {
  games: SiteGame[];
  fontFiles: Record<Weight, string>;
}
