import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addressesIn, digestOf, writeInto } from "../files.ts";
import { renderPng } from "../png.ts";
import { FONT_FOLDER } from "./look-files.ts";

const ICON_SIZES = [192, 512];
/** Large, and seldom needed: the bundle of document/encoding.ts, and the pictures that only Homebrewery shows. */
const ON_DEMAND = /^site\.files\/encoding\.|_transparent\.svg$/;

interface Keeping {
  /** The only fonts to keep before they are used. */
  fonts: readonly string[];
  /** The games whose pictures are kept only once they have been seen. */
  others: readonly string[];
}

/** Adds to a built site what it needs to be installed and to work offline. */
export async function makeInstallable(site: string, { fonts, others }: Keeping): Promise<void> {
  const icon = readFileSync(join(site, "icon.svg"), "utf8");
  // The icon is 72 pt square, so its dpi is its size in pixels.
  for (const size of ICON_SIZES) writeInto(site, `icon-${size}.png`, await renderPng(icon, size));
  const files = addressesIn(site).filter((address) => address !== "sw.js");
  // Any change to the site changes the worker's own bytes, which is what makes browsers update it.
  const version = digestOf(
    files.map((address) => digestOf(readFileSync(join(site, address)))).join(),
  );
  const addresses = files
    .filter((address) => !ON_DEMAND.test(address))
    .filter((address) => !address.startsWith(FONT_FOLDER) || fonts.includes(address))
    .filter((address) => !others.some((game) => address.startsWith(`${game}/figures/`)))
    .map((address) => encodeURI(address.replace(/(^|\/)index\.html$/, "$1")));
  const worker = readFileSync(join(site, "sw.js"), "utf8");
  writeInto(site, "sw.js", `self.SITE = ${JSON.stringify({ version, addresses })};\n${worker}`);
}
