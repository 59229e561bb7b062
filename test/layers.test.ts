import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { addressesIn } from "../src/build/files.ts";

const PURE = ["dice", "game", "figures", "layout", "draw", "text", "outputs"];
const BELOW = {
  dice: [],
  game: ["dice"],
  figures: ["dice", "game"],
  layout: ["dice", "game", "figures"],
  draw: ["dice", "game", "figures", "text", "layout"],
  text: ["dice", "game", "figures"],
  outputs: PURE,
  site: PURE,
  build: PURE,
  cli: [...PURE, "build"],
};

const imports = addressesIn("src")
  .filter((file) => /\/.*\.(ts|astro)$/.test(file))
  .flatMap((file) =>
    [...readFileSync(`src/${file}`, "utf8").matchAll(/(?:from |import ?\(?)"([^"]+)"/g)].map(
      ([, target]) => ({ file, layer: file.split("/")[0], target }),
    ),
  );

test("data flows one way through the layers", () => {
  const local = imports.filter(({ target }) => target.startsWith("."));
  const upstream = local.filter(({ file, layer, target }) => {
    const [to] = posix.join(posix.dirname(file), target).split("/");
    return to !== layer && !BELOW[layer].includes(to);
  });
  expect(local.length).toBeGreaterThan(100);
  expect(upstream).toEqual([]);
});

test("only the build, the command line and the site's loader touch Node", () => {
  const users = imports.filter(({ target }) => /^node:|resvg-js/.test(target));
  const outside = users.filter(({ layer }) => layer !== "build" && layer !== "cli");
  expect([...new Set(outside.map(({ file }) => file))]).toEqual(["site/load.ts"]);
});
