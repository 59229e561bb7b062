import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The same from src/node, from its compiled copy in lib/node, and from the bundle in lib/command. */
export const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const PACKAGE: { version: string; dependencies: Record<string, string> } = JSON.parse(
  readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"),
);

/** These are made with the package, by scripts/compile.js. The last is a digest of all its sources. */
export const SITE_FILES = join(PACKAGE_ROOT, "lib", "site", "client");
export const RENDERER = join(PACKAGE_ROOT, "lib", "site", "server", "entry.mjs");
export const BUILD_WORKER = join(PACKAGE_ROOT, "lib", "command", "worker.js");
export const VERSION_FILE = join(PACKAGE_ROOT, "lib", "version");

export const require = createRequire(import.meta.url);
