import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageAddress } from "../../export/addresses.ts";
import { addressesIn, digestOf, writeInto } from "../files.ts";
import { renderPng } from "../png.ts";
import { FOLDER, FONT_FOLDER } from "./look-files.ts";

const ICON_SIZES = [192, 512];

interface Keeping {
  /** What the tools need of the fonts and of the games' own files. */
  forTools: readonly string[];
  /** Each with the fonts of its page. */
  games: readonly { id: string; fonts: readonly string[] }[];
  /** Whether every game is kept, before it is opened or chosen. */
  whole: boolean;
}

const asUrls = (addresses: readonly string[]): string[] =>
  [...new Set(addresses)].map((address) => encodeURI(address.replace(/(^|\/)index\.html$/, "$1")));

/** Adds to a built site what it needs to be installed and to work offline. */
export async function makeInstallable(
  site: string,
  { forTools, games, whole }: Keeping,
): Promise<void> {
  const icon = readFileSync(join(site, "icon.svg"), "utf8");
  // The icon is 72 pt square, so its dpi is its size in pixels.
  for (const size of ICON_SIZES) writeInto(site, `icon-${size}.png`, await renderPng(icon, size));
  const all = addressesIn(site).filter((address) => address !== "sw.js");
  // Any change to the site changes the worker's own bytes, which is what makes browsers update it.
  const version = digestOf(
    all.map((address) => digestOf(readFileSync(join(site, address)))).join(),
  );
  const filesOf = (id: string): string[] =>
    all.filter((address) => address.startsWith(pageAddress(id)));
  const ofGames = new Set(games.flatMap(({ id }) => filesOf(id)));
  const shared = all.filter((address) => !ofGames.has(address) && !address.startsWith(FONT_FOLDER));
  const lists = {
    version,
    tools: asUrls([...shared, ...forTools, ...(whole ? ofGames : [])]),
    games: Object.fromEntries(
      games.map(({ id, fonts }) => [
        encodeURI(pageAddress(id)),
        asUrls([...filesOf(id), ...fonts]),
      ]),
    ),
    files: asUrls(all.filter((address) => address.startsWith(FOLDER))),
  };
  const worker = readFileSync(join(site, "sw.js"), "utf8");
  writeInto(site, "sw.js", `self.SITE = ${JSON.stringify(lists)};\n${worker}`);
}
