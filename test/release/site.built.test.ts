import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { CHROMIUM, expectText, host, useBrowser } from "../support/browser.ts";
import { editorOn, soon } from "../support/editor.ts";
import { answer, fixture, linesOf, textOf, useFolders } from "./support.ts";

const open = useBrowser();
const emptyFolder = useFolders();
const ADDRESSES = linesOf(textOf("answers/addresses.txt"));
const missingFrom = (folder: string, addresses: string[]) =>
  addresses.filter((address) => !existsSync(join(folder, address)));
const visit = async (address: string) => open((await host(inject("dist"))).url + address);

test("every address of the release's site still exists", () => {
  expect(ADDRESSES).toHaveLength(483);
  expect(missingFrom(inject("dist"), ADDRESSES)).toEqual([]);
});

test("build gives an author's game the same addresses, under --site", async () => {
  const folder = emptyFolder();
  const site = "https://example.org/odds/";
  await answer(["build", fixture("bundled/three-bands.yaml"), "--site", site], folder);
  const addresses = ADDRESSES.filter((each) => /^(three-bands\/|make\/|calc|[^/]+$)/.test(each));
  expect(addresses).toContain("three-bands/figures/grid.svg");
  expect(missingFrom(join(folder, "dist"), addresses)).toEqual([]);
  const page = readFileSync(join(folder, "dist/three-bands/index.html"), "utf8");
  expect(page).toContain(`${site}three-bands/figures/grid.svg`);
  expect(page).toContain('href="/odds/make/');
});

describe.skipIf(!CHROMIUM)("query strings", () => {
  test("set a game's look-up", async () => {
    const page = await visit("decimal-skills/?target=8.6&variant=2d10");
    await expectText(page, ".answer", /74\.8%/);
  });

  test("set the calculator", async () => {
    const page = await visit("calculator/?roll=2d6&roll=d12&view=at+least");
    // The chances of 7 or more and of 8 or more, on each roll.
    await expectText(page, "#table", /58\.33\s*50\.00.*41\.67\s*41\.67/s);
    expect(await page.locator("#rolls").inputValue()).toBe("2d6\nd12");
    expect(await page.locator("#view").inputValue()).toBe("at least");
  });

  test("pick the game in Make my screen", async () => {
    const page = await visit("make/?game=wild-die");
    await editorOn(page).ready();
    expect(await editorOn(page).text()).toContain("name: Wild die");
  });
});

describe.skipIf(!CHROMIUM)("version 1", () => {
  const STORAGE = JSON.parse(textOf("saved/storage.json"));
  const DUEL = {
    text: textOf("games/every-key.yaml"),
    choices: {
      "Width and height": "9x12in",
      Orientation: "portrait",
      Ink: "press",
      "The screen’s PDF has": "both",
      "Size of cards": "tarot",
    },
    shown: ["Cross swords", "In place", "En garde"],
    omitted: ["The duellists"],
  };

  /** The text, the choices and the panels are all as they were left, and reach the PDF. */
  async function expectWhole(page, { text, choices, shown, omitted }) {
    const editor = editorOn(page);
    await soon(editor.titles).toContain(shown[0]);
    // The choices and the panels that were left out are now in the file, and nothing else in it changes.
    const now = await editor.text();
    expect(now.replace(/^ +hidden: true\n|^print:\n( .*\n)+/gm, "").trim()).toBe(text.trim());
    await editor.tab("Look");
    const fields = Object.keys(choices).map(async (label) => [
      label,
      await editor.field(label).inputValue(),
    ]);
    expect(Object.fromEntries(await Promise.all(fields))).toEqual(choices);
    const pdf = await editor.pdf();
    expect(pdf.pages.map((each) => each.text)).toEqual(
      shown.map((title) => expect.stringContaining(title)),
    );
    expect(omitted.filter((title) => pdf.text.includes(title))).toEqual([]);
    return pdf;
  }

  async function withSavedWork(address: string) {
    const { url } = await host(inject("dist"));
    const localStorage = Object.entries(STORAGE).map(([name, value]) => ({ name, value }));
    const origins = [{ origin: new URL(url).origin, localStorage }];
    return open(url + address, { storageState: { cookies: [], origins } });
  }

  test("of a link opens whole", async () => {
    await expectWhole(await visit(textOf("saved/link.txt").trim()), DUEL);
  });

  test("of saved work opens whole, at the file that was last open", async () => {
    await expectWhole(await withSavedWork("make/"), DUEL);
  });

  test("of saved work on a bundled game opens whole", async () => {
    const pdf = await expectWhole(await withSavedWork("make/?game=decimal-skills"), {
      text: JSON.parse(STORAGE["halfstep:/:draft:decimal-skills"]).text,
      choices: {
        Paper: "a4",
        Orientation: "landscape",
        Ink: "grey",
        "The screen’s PDF has": "gm",
        "Size of cards": "4x6",
      },
      shown: ["Roll to hit", "The party’s odds", "Hit location"],
      omitted: ["Build the target", "Options"],
    });
    expect(pdf.text).toMatch(/Sample Zoë.*Torso, centre/);
  });
});
