import { readFileSync, rmSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Diagnostic } from "../../base/diagnostic.ts";
import { report } from "../../base/diagnostic.ts";
import { Mistake, mistake } from "../../base/mistake.ts";
import { escapeMarkup } from "../../export/text/markup.ts";
import { ADVICE } from "../advice.ts";
import { type Assets, assetsOf } from "../build/assets.ts";
import { inFile, type Prepared, prepare } from "../build/prepare.ts";
import { withScratch } from "../build/scratch.ts";
import { SiteBuilder } from "../build/site.ts";
import { addressesIn } from "../files.ts";
import { loadGameFiles } from "../game-files.ts";
import type { LookFlags } from "../look.ts";
import { Watcher } from "./watch.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".pdf": "application/pdf",
};

const VERSION_ADDRESS = "_version";
const POLL_MILLISECONDS = 250;

const reloader = (version: number): string =>
  `<script>setInterval(() => fetch("/${VERSION_ADDRESS}").then((answer) => answer.text()).then((now) => now === "${version}" || location.reload(), () => {}), ${POLL_MILLISECONDS * 2})</script>`;

const errorPage = (text: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>A mistake to mend</title><body style="font: 18px system-ui; margin: 2rem"><h1>A mistake to mend</h1><pre style="font-size: 16px; overflow: auto">${escapeMarkup(text)}</pre><p>Save the file, and this page will refresh.</p>`;

export interface DevOptions {
  port: number;
  look: LookFlags;
  listening(url: string): void;
  say(message: string): void;
  until: AbortSignal;
}

const reportOf = (error: unknown): string =>
  error instanceof Mistake ? error.report(ADVICE) : String(error);

/** Returns `assetsOf` for any game, but keeps only the last one's laid-out pages in memory. */
function lastLaidOut(): (game: Prepared) => ReturnType<typeof assetsOf> {
  let last: { game: Prepared; laidOut: ReturnType<typeof assetsOf> } | undefined;
  return (game) => {
    if (last?.game !== game) last = { game, laidOut: assetsOf(game.publication, game.look) };
    return last.laidOut;
  };
}

/** Serves the games on this machine, and builds them again whenever a file changes. */
export function dev(
  args: readonly string[],
  { port, look, listening, say, until }: DevOptions,
): Promise<void> {
  const watcher = new Watcher();
  for (const argument of args) watcher.add(argument);
  let state: { version: number; assets: Assets; failure?: string } = {
    version: 0,
    assets: new Map(),
  };

  async function answer(url: string, response: ServerResponse): Promise<void> {
    const { version, assets, failure } = state;
    const send = (status: number, type: string, body: string | Uint8Array): unknown =>
      response
        .writeHead(status, {
          "content-type": TYPES[type] ?? "text/plain; charset=utf-8",
          "cache-control": "no-store",
        })
        .end(type === ".html" ? `${body}${reloader(version)}` : body);
    try {
      const address = decodeURIComponent(new URL(url, "http://localhost").pathname)
        .replace(/\/$/, "/index.html")
        .slice(1);
      const make = assets.get(address);
      if (address === VERSION_ADDRESS) send(200, "", `${version}`);
      else if (failure) send(500, ".html", errorPage(failure));
      else
        send(
          make ? 200 : 404,
          make ? extname(address) : ".html",
          (await (make ?? assets.get("404.html"))?.()) ?? "",
        );
    } catch (error) {
      say(reportOf(error));
      send(500, ".html", errorPage(reportOf(error)));
    }
  }

  async function assetsNow(folder: string, stop: AbortSignal): Promise<Assets> {
    const warn = (warnings: readonly Diagnostic[]): void => {
      for (const each of warnings) say(report(each, ADVICE));
    };
    const games = prepare(loadGameFiles(args), { look, opening: watcher.add, warn });
    rmSync(folder, { recursive: true, force: true });
    const site = new SiteBuilder(folder, { origin: "", base: "/", draft: true });
    const layOut = lastLaidOut();
    const assets: Assets = new Map();
    const asset = (game: Prepared, address: string) => async () =>
      (await layOut(game).assets.get(address)?.()) ?? "";
    for (const game of games) {
      try {
        warn(layOut(game).warnings);
        await site.add(game, layOut(game).previews);
      } catch (error) {
        throw inFile(game.file, error);
      }
      for (const address of layOut(game).assets.keys()) assets.set(address, asset(game, address));
    }
    const pages = await site.build(stop);
    for (const address of addressesIn(pages)) {
      const content = readFileSync(join(pages, address));
      assets.set(address, async () => content);
    }
    return assets;
  }

  return withScratch(async (scratch, stop) => {
    const server = createServer((request, response) => answer(request.url ?? "/", response));
    await new Promise<void>((ready, fail) =>
      server
        .on("error", (error) =>
          fail(mistake("file", error.message, { hint: "Choose another port with --port." })),
        )
        .listen(port, "127.0.0.1", ready),
    );
    for (; !until.aborted; await setTimeout(POLL_MILLISECONDS)) {
      if (state.version > 0 && !watcher.changed()) continue;
      const version = state.version + 1;
      state = await assetsNow(join(scratch, "site"), stop).then(
        (assets) => ({ version, assets }),
        (error) => ({ version, assets: new Map(), failure: reportOf(error) }),
      );
      say(state.failure ?? "Up to date.");
      if (version === 1)
        listening(`http://127.0.0.1:${(server.address() as { port: number }).port}/`);
    }
    server.close().closeAllConnections();
  });
}
