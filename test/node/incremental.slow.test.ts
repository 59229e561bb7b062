import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addressesIn, digestOf, writeInto } from "../../src/node/files.ts";
import { halfstep } from "../support/cli.ts";
import { scratch } from "../support/scratch.ts";

const game = (name, rest = "text: Hush") =>
  `name: ${name}\nscreen:\n  - title: One\n    show:\n      - ${rest}\n`;

const digestsOf = (folder) =>
  addressesIn(folder).map((each) => `${each} ${digestOf(readFileSync(join(folder, each)))}`);

/** Builds a folder, and gives what it said that it made. */
async function made(cwd, flags = [], env = {}) {
  const options = { cwd, env: { ...process.env, ...env } };
  const { code, err } = await halfstep(["build", "games", ...flags], options);
  expect(code, err).toBe(0);
  return (err.match(/(?<=^\[\d+\/\d+\] ).*/gm) ?? []).sort();
}

test("a build makes only what has changed, and ends with the bytes of a full one", async () => {
  const cwd = scratch({
    "games/a.yaml": game("A"),
    "games/b.yaml": game("B", "rows: gear.csv"),
    "games/c.yaml": game("C"),
    "games/gear.csv": "Item,Cost\nRope,5\n",
  });
  expect(await made(cwd)).toEqual(["A", "B", "C", "The site"]);
  const pdf = join(cwd, "dist/a/print/screen-a4-portrait.pdf");
  const { ino } = statSync(pdf);

  // A save that changes nothing is no change.
  writeInto(cwd, "games/a.yaml", game("A"));
  expect(await made(cwd)).toEqual([]);
  writeInto(cwd, "games/gear.csv", "Item,Cost\nRope,6\n");
  expect(await made(cwd)).toEqual(["B", "The site"]);
  expect(statSync(pdf).ino).toBe(ino);

  rmSync(pdf);
  expect(await made(cwd)).toEqual(["A", "The site"]);
  rmSync(join(cwd, "dist/index.html"));
  expect(await made(cwd)).toEqual(["The site"]);
  rmSync(join(cwd, "games/c.yaml"));
  expect(await made(cwd)).toEqual(["The site"]);
  // Its name is at the top of the other's page too.
  writeInto(cwd, "games/a.yaml", game("Renamed"));
  expect(await made(cwd)).toEqual(["Renamed", "The site"]);

  await made(cwd, ["--out", "full"], { TZ: "Asia/Tokyo" });
  expect(digestsOf(join(cwd, "dist"))).toEqual(digestsOf(join(cwd, "full")));
});

test("a new look or flag remakes the game, and a kept game's warnings are told again", async () => {
  const cwd = scratch({ "games/con.yaml": game("Con") });
  await made(cwd);
  expect((await halfstep(["build", "games"], { cwd })).err).toMatch(/^[^[]*Windows reserves[^[]*$/);
  writeInto(cwd, "games/look.yaml", "theme: tome");
  expect(await made(cwd)).toEqual(["Con", "The site"]);
  expect(await made(cwd, ["--base", "/odds/"])).toEqual(["Con", "The site"]);
  const unbased = addressesIn(join(cwd, "dist")).filter((address) =>
    readFileSync(join(cwd, "dist", address)).includes("halfstep-base-"),
  );
  expect(unbased).toEqual([]);
});

test.skipIf(process.platform !== "linux")(
  "a cache that is damaged, or cannot be written, only makes the build a full one",
  async () => {
    const cwd = scratch({ "games/a.yaml": game("A"), "a file": "" });
    const cache = join(cwd, "cache");
    await made(cwd, [], { XDG_CACHE_HOME: cache });
    writeInto(
      cache,
      addressesIn(cache).find((address) => address.endsWith("index.json")),
      '{"sett',
    );
    for (const XDG_CACHE_HOME of [cache, join(cwd, "a file")])
      expect(await made(cwd, [], { XDG_CACHE_HOME })).toEqual(["A", "The site"]);
  },
);
