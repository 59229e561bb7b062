import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Diagnostic } from "../../base/diagnostic.ts";
import type { Hosting } from "../../export/manifest.ts";
import type { GamePage } from "../../export/web/game-page.ts";
import type { LookFlags } from "../look.ts";
import { Sources } from "../sources.ts";
import { BuildCache, type BuiltGame, linesOf } from "./cache.ts";
import { deliver } from "./deliver.ts";
import { withScratch } from "./scratch.ts";
import type { Entry } from "./site.ts";
import { Threads } from "./threads.ts";
import type { writeSite } from "./write-site.ts";

export interface BuildOptions extends Hosting {
  out: string;
  look: LookFlags;
  warn(warnings: readonly Diagnostic[]): void;
  status(doing: string): void;
  progress(done: number, total: number, doing: string): void;
}

function pageAmong(games: readonly BuiltGame[], id: string): GamePage {
  const { page = "" } = games.find(({ entry }) => entry.game.id === id) ?? {};
  return JSON.parse(readFileSync(page, "utf8"));
}

async function siteWriter(): Promise<typeof writeSite> {
  await (await import("./site.ts")).loadRenderer();
  return (await import("./write-site.ts")).writeSite;
}

/** Builds what has changed in a scratch folder, so that a failure leaves the last good output as it was. */
export function build(
  files: readonly string[],
  { out, base, origin, look, warn, status, progress }: BuildOptions,
): Promise<Entry["game"][]> {
  const hosting = { origin, base };
  const cache = new BuildCache(out, { hosting, look });
  const kept = files.flatMap((file) => cache.game(file) ?? []);
  const changed = files.filter((file) => !kept.some((game) => game.file === file));
  let started = 0;
  const starting = (doing: string): void => progress(started++, changed.length + 1, doing);

  return withScratch(async (scratch, beforeRemoving) => {
    const [built, pages] = [join(scratch, "built"), join(scratch, "pages")];
    mkdirSync(built);
    const threads = new Threads(changed, { look, hosting, built, pages });
    beforeRemoving(() => threads.stop());
    status("Checking the games");
    // The site's code loads while this thread would only wait.
    const [made] = await Promise.all([threads.build(starting), changed.length > 0 && siteWriter()]);
    const all = [...kept, ...made];
    await threads.stop();
    const games = files.flatMap((file) => all.filter((game) => game.file === file));
    warn(games.flatMap(({ warnings }) => warnings));

    const keptSite = cache.site(games);
    let site = keptSite;
    if (!site) {
      starting("The site");
      const write = await siteWriter();
      site = await write(built, games, (id) => pageAmong(games, id), hosting);
    }

    const sources = new Sources();
    for (const [path] of games.flatMap((game) => game.sources)) sources.add(path);
    deliver(built, out, sources, [...kept.flatMap(linesOf), ...(keptSite ?? [])]);
    cache.save(games, site);
    return games.map(({ entry }) => entry.game);
  });
}
