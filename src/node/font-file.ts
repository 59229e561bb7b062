import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { remember } from "../base/lists.ts";
import { fileAt } from "./disk.ts";
import { require } from "./package.ts";

const themes = new Map<string, Uint8Array>();

/** An author's font goes by its path, and a theme's by its package. Only the first can change. */
export const fontFile = (file: string): Uint8Array =>
  (isAbsolute(file) && fileAt(file)?.read()) ||
  remember(themes, file, () => readFileSync(require.resolve(file)));
