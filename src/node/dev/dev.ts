import { createServer, type ServerResponse } from "node:http";
import { extname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { report } from "../../base/diagnostic.ts";
import { Mistake, mistake } from "../../base/mistake.ts";
import { escapeMarkup } from "../../export/text/markup.ts";
import { ADVICE } from "../advice.ts";
import type { LookFlags } from "../look.ts";
import { Preview } from "./preview.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".pdf": "application/pdf",
};

const VERSION_ADDRESS = "_version";
/** In milliseconds: how often the disk is asked for saves, and how often a page asks for the version. */
const [WATCH, ASK] = [20, 80];

const reloader = (version: number): string =>
  `<script>(async () => { for (;;) { const now = await fetch("/${VERSION_ADDRESS}").then((answer) => answer.text(), () => ""); if (now && now !== "${version}") return location.reload(); await new Promise((done) => setTimeout(done, now ? ${ASK} : 2000)); } })()</script>`;

const BLANK_PAGE =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>A mistake to mend</title><body>';

const banner = (text: string): string =>
  `<aside role="alert" style="position: fixed; inset: auto 0 0; z-index: 999; max-height: 45vh; overflow: auto; padding: 0.8rem 1.5rem; border-top: 5px solid #b3261e; font: 16px system-ui; color: #111; background: #fff4f2"><b>A mistake to mend.</b> Save the file, and this page will refresh.<pre style="white-space: pre-wrap">${escapeMarkup(text)}</pre></aside>`;

export interface DevOptions {
  port: number;
  look: LookFlags;
  listening(url: string): void;
  say(message: string): void;
  until: AbortSignal;
}

const reportOf = (error: unknown): string =>
  error instanceof Mistake ? error.report(ADVICE) : String(error);

/** Serves the games on this machine. A mistake is shown over the last good page. */
export async function dev(
  args: readonly string[],
  { port, look, listening, say, until }: DevOptions,
): Promise<void> {
  const preview = new Preview(args, look, (warnings) => {
    for (const each of warnings) say(report(each, ADVICE));
  });
  const lastGood = new Map<string, string>();
  let [version, failure] = [0, ""];

  async function answer(url: string, response: ServerResponse): Promise<void> {
    const send = (status: number, type: string, body: string | Uint8Array): unknown =>
      response
        .writeHead(status, {
          "content-type": TYPES[type] ?? "text/plain; charset=utf-8",
          "cache-control": "no-store",
        })
        .end(body);
    const made = version;
    const sendPage = (status: number, page: string | Uint8Array | undefined, wrong: string) =>
      send(
        wrong ? 500 : status,
        ".html",
        (page ?? BLANK_PAGE) + (wrong && banner(wrong)) + reloader(made),
      );
    let address = "";
    try {
      address = decodeURIComponent(new URL(url, "http://localhost").pathname)
        .replace(/\/$/, "/index.html")
        .slice(1);
      const content = address === VERSION_ADDRESS ? `${version}` : await preview.file(address);
      if (content === undefined) sendPage(404, await preview.file("404.html"), failure);
      else if (extname(address) !== ".html") send(200, extname(address), content);
      else {
        lastGood.set(address, `${content}`);
        sendPage(200, content, failure);
      }
    } catch (error) {
      say(reportOf(error));
      sendPage(500, lastGood.get(address), reportOf(error));
    }
  }

  const server = createServer((request, response) => answer(request.url ?? "/", response));
  await new Promise<void>((ready, fail) =>
    server
      .on("error", (error) =>
        fail(mistake("file", error.message, { hint: "Choose another port with --port." })),
      )
      .listen(port, "127.0.0.1", ready),
  );
  for (; !until.aborted; await setTimeout(WATCH)) {
    if (version > 0 && !preview.changed()) continue;
    failure = await preview.update().then(() => "", reportOf);
    version += 1;
    say(failure || "Up to date.");
    if (version === 1)
      listening(`http://127.0.0.1:${(server.address() as { port: number }).port}/`);
  }
  server.close().closeAllConnections();
}
