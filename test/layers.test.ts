import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { addressesIn } from "../src/node/files.ts";

const LAYERS = "base dice rules document locale theme content layout export site node".split(" ");

const sources = addressesIn("src").filter((file) => /\/.*\.(ts|astro)$/.test(file));
const imports = sources.flatMap((file) =>
  [...readFileSync(`src/${file}`, "utf8").matchAll(/(?:from |import ?\(?)"([^"]+)"/g)].map(
    ([, target]) => ({ file, layer: file.split("/")[0], target }),
  ),
);

test("a layer imports only from those before it, and nothing imports the site", () => {
  const local = imports.filter(({ target }) => target.startsWith("."));
  const upstream = local.filter(({ file, layer, target }) => {
    const [to] = posix.join(posix.dirname(file), target).split("/");
    return to !== layer && (to === "site" || !LAYERS.slice(0, LAYERS.indexOf(layer)).includes(to));
  });
  expect(local.length).toBeGreaterThan(100);
  expect(upstream).toEqual([]);
});

test("only src/node touches Node", () => {
  const users = imports.filter(({ target }) => /^node:|resvg-js/.test(target));
  const outside = users.filter(({ layer }) => layer !== "node");
  expect([...new Set(outside.map(({ file }) => file))]).toEqual([]);
});

test("every layer opens with a few lines on what it does", () => {
  const layers = [...new Set(sources.map((file) => file.split("/")[0]))];
  expect(LAYERS).toEqual(expect.arrayContaining(layers));
  expect(layers.filter((layer) => !existsSync(`src/${layer}/README.md`))).toEqual([]);
});

test("the site's templates load neither the reader of game files nor the fonts", () => {
  const loaded = new Set(sources.filter((file) => /^site\/(pages|components)\//.test(file)));
  for (const file of loaded) {
    if (!sources.includes(file)) continue;
    // A page's scripts are for the browser, and are only bundled.
    const code = readFileSync(`src/${file}`, "utf8").replace(/<script>[\s\S]*?<\/script>/g, "");
    for (const [, target] of code.matchAll(/^import (?!type )[^;]*?"([^"]+)";/gm))
      loaded.add(target.startsWith(".") ? posix.join(posix.dirname(file), target) : target);
  }
  expect(loaded).toContain("export/manifest.ts");
  expect(["yaml", "fontkit", "harfbuzzjs"].filter((name) => loaded.has(name))).toEqual([]);
});
