import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { remember } from "../../base/lists.ts";
import { holderOf } from "../disk.ts";

function stampOf(path: string): string {
  const stat = statSync(path, { throwIfNoEntry: false });
  if (!stat?.isDirectory()) return stat ? `${path} ${stat.mtimeMs} ${stat.size};` : "";
  return readdirSync(path)
    .filter((name) => /\.ya?ml$/i.test(name))
    .map((name) => stampOf(join(path, name)))
    .join("");
}

/** Notices saves by asking, which works however an editor saves and on any kind of disk. */
export class Watcher {
  private readonly stamps = new Map<string, string>();

  /** Watches a file, which need not be there yet, or the YAML files in a folder. */
  readonly add = (path: string): void => {
    const holder = holderOf(path);
    remember(this.stamps, holder, () => stampOf(holder));
  };

  /** Whether anything has changed since it was added, or since the last time of asking. */
  changed(): boolean {
    const before = [...this.stamps];
    for (const [path] of before) this.stamps.set(path, stampOf(path));
    return before.some(([path, stamp]) => this.stamps.get(path) !== stamp);
  }
}
