import { readFileSync } from "node:fs";
import { type Fonts, fontsFrom } from "../layout/fonts.ts";
import { MANIFEST_FILE, type Manifest } from "../outputs/manifest.ts";

export const manifest: Manifest = JSON.parse(readFileSync(MANIFEST_FILE, "utf8"));

export const fonts: Fonts = fontsFrom((weight) => readFileSync(manifest.fontFiles[weight]));
