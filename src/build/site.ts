import { execFile } from "node:child_process";
import { cpSync, existsSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { MANIFEST_FILE, type Manifest } from "../outputs/manifest.ts";
import { writeInto } from "./files.ts";
import { PACKAGE, PACKAGE_ROOT, require } from "./package.ts";

function folderOf(dependency: string): string {
  const candidates = (require.resolve.paths(dependency) ?? []).map((path) =>
    join(path, dependency),
  );
  const folder = candidates.find((path) => existsSync(path));
  if (!folder) throw new Error(`The dependency ${dependency} is not installed`);
  return folder;
}

/**
 * Builds the site into `root`/dist. Astro writes beside its source and empties its output folder,
 * so it gets a scratch copy of both, and a process of its own that works there.
 */
export async function buildSite(root: string, manifest: Manifest, base: string): Promise<void> {
  for (const part of ["astro.config.mjs", "src", "public"]) {
    cpSync(join(PACKAGE_ROOT, part), join(root, part), { recursive: true });
  }
  for (const dependency of Object.keys(PACKAGE.dependencies)) {
    const link = join(root, "node_modules", dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folderOf(dependency), link, "junction");
  }
  writeInto(
    root,
    "package.json",
    JSON.stringify({ type: "module", dependencies: PACKAGE.dependencies }),
  );
  cpSync(join(folderOf("source-sans"), "LICENSE.md"), join(root, "public", "font-licence.txt"));
  writeInto(root, MANIFEST_FILE, JSON.stringify(manifest));
  const options = JSON.stringify({ base, logLevel: "error" });
  writeInto(root, "build.js", `import { build } from "astro";\nawait build(${options});\n`);
  // A test runner's or a shell's settings must not reach the pages.
  const { BASE_URL, MODE, DEV, PROD, SSR, ...env } = process.env;
  await promisify(execFile)(process.execPath, ["build.js"], {
    cwd: root,
    env: { ...env, ASTRO_TELEMETRY_DISABLED: "1", NODE_ENV: "production" },
  });
}
