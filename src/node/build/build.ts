import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic } from "../../base/diagnostic.ts";
import type { GameFile } from "../../document/game.ts";
import type { SiteGame } from "../../export/manifest.ts";
import { writeInto } from "../files.ts";
import type { LookFlags } from "../look.ts";
import { Sources } from "../sources.ts";
import { assetsOf } from "./assets.ts";
import { deliver } from "./deliver.ts";
import { inFile, prepare } from "./prepare.ts";
import { withScratch } from "./scratch.ts";
import { SiteBuilder } from "./site.ts";

export interface BuildOptions {
  out: string;
  base: string;
  origin: string;
  look: LookFlags;
  warn(warnings: readonly Diagnostic[]): void;
  progress(done: number, total: number, doing: string): void;
}

/** Builds in a scratch folder, so that a failure leaves the last good output as it was. */
export function build(
  files: readonly GameFile[],
  { out, base, origin, look, warn, progress }: BuildOptions,
): Promise<SiteGame[]> {
  const sources = new Sources();
  const waiting = prepare(files, { look, opening: sources.add, warn });

  return withScratch(async (scratch, stop) => {
    const built = join(scratch, "built");
    const site = new SiteBuilder(join(scratch, "site"), { origin, base });
    // Only one game at a time is laid out, and each is let go once its files are written.
    for (let game = waiting.shift(); game; game = waiting.shift()) {
      progress(site.games.length, files.length + 1, game.publication.game.name);
      try {
        const { assets, previews, warnings } = assetsOf(game.publication, game.look);
        warn(warnings);
        await site.add(game, previews);
        for (const [address, make] of assets) writeInto(built, address, await make());
      } catch (error) {
        throw inFile(game.file, error);
      }
    }
    progress(files.length, files.length + 1, "The site");
    cpSync(await site.build(stop), built, { recursive: true });
    deliver(built, out, sources);
    return site.games;
  });
}
