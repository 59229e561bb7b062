// Installs the dependencies unless the lock file's are already there. It runs before anything
// is installed, so it uses nothing but Node.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const stamp = "node_modules/.installed-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  console.error("Installing dependencies…");
  execSync("npm ci --include=dev --loglevel=error", { stdio: "inherit" });
  writeFileSync(stamp, lock);
}
