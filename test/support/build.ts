import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { halfstep } from "./cli.ts";

export default async function setup(project) {
  const dist = mkdtempSync(join(tmpdir(), "halfstep-test-"));
  const { code, err } = await halfstep(["build", "--out", dist]);
  if (code !== 0) throw new Error(err);
  project.provide("dist", dist);
  return () => rmSync(dist, { recursive: true });
}
