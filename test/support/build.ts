import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { halfstep } from "./cli.ts";

export default async function setup(project) {
  const dist = mkdtempSync(join(tmpdir(), "halfstep-test-"));
  // To try one test quickly, this can name the few games that it needs.
  const games = process.env.HALFSTEP_TEST_GAMES?.split(",") ?? [];
  const { code, err } = await halfstep(["build", ...games, "--out", dist]);
  if (code !== 0) throw new Error(err);
  project.provide("dist", dist);
  return () => rmSync(dist, { recursive: true });
}
