import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addressesIn, digestOf, writeInto } from "../files.ts";
import { renderPng } from "../png.ts";
import { FONT_FOLDER } from "./site-fonts.ts";

const ICON_SIZES = [192, 512];
/** The bundle of document/encoding.ts. It is large, and only those who open a file need it. */
const ON_DEMAND = /^site\.files\/encoding\./;

/** Adds to a built site what it needs to be installed and to work offline. Of its fonts, only `fonts` are kept unasked. */
export async function makeInstallable(site: string, fonts: readonly string[]): Promise<void> {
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
    .map((address) => encodeURI(address.replace(/(^|\/)index\.html$/, "$1")));
  const worker = readFileSync(join(site, "sw.js"), "utf8");
  writeInto(site, "sw.js", `self.SITE = ${JSON.stringify({ version, addresses })};\n${worker}`);
}
