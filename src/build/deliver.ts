import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { Mistake } from "../dice/mistake.ts";
import { addressesIn, writeInto } from "./files.ts";

/** Lists what the last build wrote, which is all that the next may replace or remove. */
const RECORD = ".halfstep-files";

function recordedIn(out: string): Set<string> {
  const path = join(out, RECORD);
  const lines = existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
  return new Set(lines.filter((line) => line && !line.split(/[/\\]/).includes("..")));
}

/** Moves a finished build into the output folder, leaving alone whatever else is there. */
export function deliver(built: string, out: string): void {
  const [before, now] = [recordedIn(out), addressesIn(built)];
  const foreign = now.find((address) => !before.has(address) && existsSync(join(out, address)));
  if (foreign) {
    throw new Mistake(`${join(out, foreign)} is in the way, and no build of Halfstep wrote it`, {
      hint: "Move it, or choose another folder with --out.",
    });
  }
  writeInto(out, RECORD, [...new Set([...before, ...now])].join("\n"));
  for (const address of now) {
    before.delete(address);
    mkdirSync(dirname(join(out, address)), { recursive: true });
    copyFileSync(join(built, address), join(out, address));
  }
  for (const stale of before) {
    rmSync(join(out, stale), { force: true });
    for (let folder = dirname(stale); folder !== "."; folder = dirname(folder)) {
      const path = join(out, folder);
      if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
    }
  }
  writeInto(out, RECORD, now.join("\n"));
}
