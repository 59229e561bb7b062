import { cpSync } from "node:fs";
import { join } from "node:path";
import type { Mistake } from "../dice/mistake.ts";
import { publish } from "../figures/publication.ts";
import { Inquest } from "../game/inquest.ts";
import type { GameFile } from "../game/read-game.ts";
import type { SiteGame } from "../outputs/manifest.ts";
import { deliver } from "./deliver.ts";
import { writeInto } from "./files.ts";
import { lookLoader } from "./look.ts";
import { inFile, prepare } from "./prepare.ts";
import { withScratch } from "./scratch.ts";
import { buildSite } from "./site.ts";

export interface BuildOptions {
  out: string;
  base: string;
  origin: string;
  look: string | undefined;
  warn(warnings: readonly Mistake[]): void;
  progress(done: number, total: number, doing: string): void;
}

/** Builds in a scratch folder, so that a failure leaves the last good output as it was. */
export function build(
  files: readonly GameFile[],
  { out, base, origin, look, warn, progress }: BuildOptions,
): Promise<SiteGame[]> {
  // Every file is checked before the slow work starts, but only one is in memory at a time.
  const inquest = new Inquest();
  for (const file of files) inquest.attempt(() => warn(publish(file).game.warnings));
  inquest.close();

  return withScratch(async (scratch, stop) => {
    const built = join(scratch, "built");
    const lookFor = lookLoader(look);
    const games: SiteGame[] = [];
    for (const file of files) {
      const { entry, assets } = prepare(file, lookFor(file.file));
      progress(games.length, files.length + 1, entry.name);
      games.push(entry);
      try {
        for (const [address, make] of assets) writeInto(built, address, await make());
      } catch (error) {
        throw inFile(file.file, error);
      }
    }
    progress(files.length, files.length + 1, "The site");
    cpSync(await buildSite(join(scratch, "site"), { games, origin, base }, stop), built, {
      recursive: true,
    });
    deliver(built, out);
    return games;
  });
}
