import { mkdtempSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { PAPERS, turned } from "../lib/base/paper.js";
import { publish } from "../lib/content/publication.js";
import { printPdf, screenOf } from "../lib/export/print.js";
import { loadLook } from "../lib/node/fonts.js";
import { loadGameFile } from "../lib/node/game-files.js";
import { BIN, inScratch, millisecondsOf, run } from "./measure.js";

const TARGET = 5;
const RUNS = 7;
const GAMES = ["decimal-skills", "difficulty-ladder"];
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const QUIET = [
  "--disable-gpu",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

async function serve(folder) {
  const server = createServer((request, response) => {
    const path = join(
      folder,
      new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"),
    );
    // Without its worker, the page does not fetch the rest of the site while it is being timed.
    if (path.endsWith("sw.js") || !statSync(path, { throwIfNoEntry: false })?.isFile())
      response.writeHead(404).end();
    else
      response
        .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
        .end(readFileSync(path));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return server;
}

/** The medians of several ways to do a job, taken in turn so that they share the machine's moods. */
async function medians(ways) {
  const times = ways.map(() => []);
  for (let round = 0; round < RUNS; round++) {
    for (const [index, way] of ways.entries()) times[index].push(await millisecondsOf(way));
  }
  return times.map((each) => each.sort((a, b) => a - b)[RUNS >> 1]);
}

export function screenSuite() {
  console.log(
    `A screen, beside Chromium starting and printing the game's page. The target is ${TARGET} times its speed.`,
  );
  return inScratch(async (cwd) => {
    await run(process.execPath, [BIN, "build", ...GAMES], { cwd });
    const server = await serve(join(cwd, "dist"));
    const look = loadLook();
    const ratios = [];
    try {
      for (const game of GAMES) {
        const flags = [
          "--headless",
          ...QUIET,
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
          "--print-to-pdf=page.pdf",
        ];
        const page = `http://127.0.0.1:${server.address().port}/${game}/`;
        const [chromium, command, running] = await medians([
          () =>
            run(
              "chromium",
              [...flags, `--user-data-dir=${mkdtempSync(join(cwd, "profile-"))}`, page],
              { cwd },
            ),
          () => run(process.execPath, [BIN, "screen", game], { cwd }),
          () =>
            printPdf(
              screenOf(
                publish(loadGameFile(game)),
                { size: turned(PAPERS.letter, "landscape") },
                look,
              ),
              "colour",
              look,
            ),
        ]);
        const told = (time) => `${Math.round(time)} ms (${(chromium / time).toFixed(1)} times)`;
        console.log(
          `${game}: Chromium ${Math.round(chromium)} ms; in a running process ${told(running)}; as a new command ${told(command)}`,
        );
        ratios.push(chromium / running);
      }
    } finally {
      server.close();
    }
    return ratios.every((ratio) => ratio >= TARGET);
  });
}
