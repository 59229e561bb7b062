import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { publish } from "../figures/publication.ts";
import { rich, textOf } from "../figures/rich.ts";
import { type GameFile, readGame } from "../game/read-game.ts";
import type { SiteGame } from "../outputs/manifest.ts";
import { writeAssets } from "./assets.ts";
import { deliver } from "./deliver.ts";
import { FONT_FILES, loadFonts } from "./fonts.ts";
import { buildSite } from "./site.ts";

export interface BuildOptions {
  out: string;
  base: string;
  progress(message: string): void;
}

/** Builds in a scratch folder, so that a failure leaves the last good output as it was. */
export async function build(
  files: readonly GameFile[],
  { out, base, progress }: BuildOptions,
): Promise<SiteGame[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "halfstep-")));
  const [assets, site] = [join(scratch, "assets"), join(scratch, "site")];
  try {
    const fonts = loadFonts();
    const games: SiteGame[] = [];
    for (const file of files) {
      const game = readGame(file);
      progress(`${game.name}: figures and screens`);
      const previews = await writeAssets(publish(game), fonts, assets);
      games.push({
        ...file,
        name: game.name,
        summary: textOf(rich(game.about[0] ?? "")),
        previews,
      });
    }
    progress("The site");
    await buildSite(site, { games, fontFiles: FONT_FILES }, base);
    cpSync(join(site, "dist"), assets, { recursive: true });
    deliver(assets, out);
    return games;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
