import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { prepare } from "../../src/node/build/prepare.ts";
import { SiteBuilder } from "../../src/node/build/site.ts";
import { loadGameFile } from "../../src/node/game-files.ts";

/**
 * Like `useBuild`, but far quicker, as it makes no PDF, preview or figure file. `written` has the text
 * of further games, by id.
 */
export function usePages(bundled: string[], written: Record<string, string> = {}): () => string {
  let [root, dist] = ["", ""];
  beforeAll(async () => {
    root = mkdtempSync(join(tmpdir(), "halfstep-test-"));
    const files = [
      ...bundled.map((id) => loadGameFile(id)),
      ...Object.entries(written).map(([id, text]) => ({ id, file: `${id}.yaml`, text })),
    ];
    const site = new SiteBuilder(root, { origin: "", base: "/" });
    for (const game of prepare(files, { look: {}, opening() {}, warn() {} }))
      await site.add(game, []);
    dist = await site.build(new AbortController().signal);
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => dist;
}
