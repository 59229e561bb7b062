import { readFileSync } from "node:fs";
import { isAbsolute } from "node:path";
import { fileAt } from "./disk.ts";
import { require } from "./package.ts";

/** An author's font goes by its path, and a theme's by its package. */
export const fontFile = (file: string): Uint8Array =>
  (isAbsolute(file) && fileAt(file)?.read()) || readFileSync(require.resolve(file));
