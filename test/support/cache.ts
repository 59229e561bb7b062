import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** What the tests' builds remember stays out of the user's own cache. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), "halfstep-cache-"));
  process.env.XDG_CACHE_HOME = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
