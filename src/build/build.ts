import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { publish } from "../figures/publication.ts";
import { rich, textOf } from "../figures/rich.ts";
import { type GameFile, readGame } from "../game/read-game.ts";
import type { SiteGame } from "../outputs/manifest.ts";
import { writeAssets } from "./assets.ts";
import { deliver } from "./deliver.ts";
import { FONT_FILES } from "./fonts.ts";
import { lookLoader } from "./look.ts";
import { buildSite } from "./site.ts";

export interface BuildOptions {
  out: string;
  base: string;
  origin: string;
  look: string | undefined;
  progress(message: string): void;
}

/** Builds in a scratch folder, so that a failure leaves the last good output as it was. */
export async function build(
  files: readonly GameFile[],
  { out, base, origin, look, progress }: BuildOptions,
): Promise<SiteGame[]> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "halfstep-")));
  const [assets, site] = [join(scratch, "assets"), join(scratch, "site")];
  try {
    const lookFor = lookLoader(look);
    const games: SiteGame[] = [];
    for (const { id, file, text, open } of files) {
      const attached: Record<string, string> = {};
      const recording = (name: string): string => {
        attached[name] = open?.(name) ?? "";
        return attached[name];
      };
      const game = readGame({ id, file, text, open: recording });
      progress(`${game.name}: figures and screens`);
      const previews = await writeAssets(publish(game), lookFor(file), assets);
      games.push({
        id,
        file: basename(file),
        text,
        attached,
        name: game.name,
        summary: textOf(rich(game.about[0] ?? "")),
        previews,
      });
    }
    progress("The site");
    await buildSite(site, { games, origin, fontFiles: FONT_FILES }, base);
    cpSync(join(site, "dist"), assets, { recursive: true });
    deliver(assets, out);
    return games;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
