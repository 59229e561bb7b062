import { existsSync, realpathSync, statSync } from "node:fs";
import { mistake } from "../base/mistake.ts";
import { holderOf } from "./disk.ts";

/** The same for every name of one file: through a link, a hard link or another letter case. */
function identityOf(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  // Some network drives give every file the number 0.
  return ino ? `${dev}:${ino}` : realpathSync.native(path);
}

/** The files that a command has read, which it must never replace or remove. */
export class Sources {
  private readonly identities = new Set<string>();

  readonly add = (path: string): void => {
    const holder = holderOf(path);
    if (existsSync(holder)) this.identities.add(identityOf(holder));
  };

  has(path: string): boolean {
    return existsSync(path) && this.identities.has(identityOf(path));
  }

  /** Refuses a path that is about to be written, if it is a source. */
  protect(path: string): void {
    if (!this.has(path)) return;
    throw mistake("file", `${path} is one of the files that this is made from`, {
      hint: "Choose another name with --out.",
    });
  }
}
