// Compiles lib/ when the package is packed or installed from git. A global install from git gets
// no development dependencies from npm, so this fetches them itself.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const run = (/** @type {string} */ command) => execSync(command, { stdio: "inherit" });

if (!existsSync("node_modules/typescript")) {
  run("npm ci --include=dev --ignore-scripts --global=false --prefix . --loglevel=error");
  // Astro needs the newer Node that is among them.
  run("npm rebuild node --global=false --prefix . --loglevel=error");
}
run("node scripts/compile.js");
