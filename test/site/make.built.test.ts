import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { describe, expect, inject, test } from "vitest";
import { CHROMIUM, downloaded, expectText, host, useBrowser } from "../support/browser.ts";
import { decimalHit, percent, range } from "../support/by-hand.ts";
import { halfstep } from "../support/cli.ts";
import { MOVES } from "../support/games.ts";
import { readPdf } from "../support/pdf.ts";
import { pngFacts } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";

const open = useBrowser();
const MARKUP = '<img src=x onerror="throw 1">';
const ready = (page, pages = "\\d+") =>
  expectText(page, "#status", new RegExp(`^${pages} pages?\\.`));

async function visit(rest = "") {
  const page = await open(`${(await host(inject("dist"))).url}make/${rest}`);
  await ready(page);
  return page;
}

/** Decimal skills, with its sample characters as a real party. */
async function visitWithParty() {
  const page = await visit("?game=decimal-skills");
  const source = page.locator("#source");
  await source.fill((await source.inputValue()).replace("\nsample party:", "\nparty:"));
  await ready(page, "5");
  return page;
}

describe.skipIf(!CHROMIUM)("make my screen", () => {
  test("gives the same pages as the command line", async () => {
    const page = await visit("?game=difficulty-ladder");
    const built = readFileSync(
      join(inject("dist"), "difficulty-ladder/print/screen-letter-landscape.pdf"),
    );
    const [ours, theirs] = await Promise.all(
      [(await downloaded(page, "Download the screen")).bytes, built].map(readPdf),
    );
    expect(ours.pages.map(({ texts }) => texts)).toEqual(theirs.pages.map(({ texts }) => texts));
  });

  test("starts from a file's own choices, and saves a file that prints as the page does", async () => {
    const page = await visit();
    const panels = "[{ title: One, show: rule }, { title: Two, show: rule, hidden: true }]";
    await page
      .locator("#source")
      .fill(`${MOVES}screen: ${panels}\nprint: { paper: A5, ink: grey }`);
    await ready(page, "1");
    expect(await page.locator("#paper").inputValue()).toBe("a5");
    await page.getByRole("checkbox", { name: "Two", checked: false }).check();
    await page.getByRole("checkbox", { name: "One" }).uncheck();
    await page.locator("#orientation").selectOption("portrait");
    const cwd = scratch({ "g.yaml": (await downloaded(page, "Save the file")).bytes });
    const { out } = await halfstep(["screen", "g.yaml"], { cwd });
    expect(out).toBe("g-screen-a5-portrait-grey.pdf\n");
    const files = [
      (await downloaded(page, "Download the screen")).bytes,
      readFileSync(join(cwd, out.trim())),
    ];
    const [ours, theirs] = await Promise.all(files.map(readPdf));
    expect(ours.pages.map((each) => each.tagged("H1")[0])).toEqual(["Two"]);
    expect(ours.pages[0].texts).toEqual(theirs.pages[0].texts);
  });

  test("takes a party, a pasted table, panels and paper, and keeps them over a reload", async () => {
    const page = await visitWithParty();
    await page.getByRole("button", { name: "Add a character" }).click();
    await page.keyboard.type(MARKUP);
    await page.keyboard.press("Tab");
    await page.keyboard.type("3,7");
    await page.getByText("Add a table or a note").click();
    await page.getByLabel("Title").fill("Hit location");
    await page.getByLabel("Cells pasted").fill("2d6\tWhere\n2\tTorso, centre\n3-4\tRight arm\n");
    await page.getByRole("button", { name: "Add the table" }).click();
    await ready(page, "6");
    await page.getByRole("checkbox", { name: "Options" }).uncheck();
    await page.getByRole("button", { name: "Move Hit location up" }).focus();
    for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Enter");
    await page.locator("#paper").selectOption("a4");
    await page.locator("#ink").selectOption("grey");

    await page.reload();
    await ready(page, "5");
    expect(await page.getByLabel("Character 5, name").inputValue()).toBe(MARKUP);
    expect(await page.locator("#pages img").first().getAttribute("alt")).toBe(
      "Page 1: Hit location",
    );
    const { name, bytes } = await downloaded(page, "Download the screen");
    const { pages } = await readPdf(bytes);
    expect([name, Math.round(pages[0].width)]).toEqual(["decimal-skills-screen.pdf", 842]);
    // The console theme draws its titles in capitals.
    expect(pages.map((each) => each.tagged("H1")[0])).toEqual([
      "HIT LOCATION",
      "BUILD THE TARGET",
      "ROLL TO HIT",
      "THE PARTY’S ODDS",
      "WHERE IT LANDS",
    ]);
    expect(pages[0].tables[0]).toEqual([
      ["2d6", "Where"],
      ["2", "Torso, centre"],
      ["3–4", "Right arm"],
    ]);
    expect(pages[3].tables[0].at(-1)).toEqual([
      MARKUP,
      "Gunnery",
      "3.7",
      ...range(0, 8).map((add) => percent(decimalHit(37 + add * 10))),
    ]);
    expect((await readPdf((await downloaded(page, "Download the cards")).bytes)).text).toContain(
      "3.7",
    );
  });

  test("gives a party to a game that has none, and a note to a panel", async () => {
    const page = await visit("?game=wild-die");
    await page.getByLabel("Character 1, name").fill("Sample");
    await page.getByLabel("Character 1, skill 1").fill("8");
    await ready(page, "4");
    await page.getByText("Add a table or a note").click();
    await page.getByLabel("Cells pasted").fill("Remember: the torches.");
    await page.getByLabel("Put it on").selectOption("The party’s odds");
    await page.getByRole("button", { name: "Add the note" }).click();
    const { pages } = await readPdf((await downloaded(page, "Download the screen")).bytes);
    expect(pages[3].text).toMatch(/Sample.*Remember: the torches\./);
  });

  test("keeps a party's slips over a reload, and lets them be mended where they were made", async () => {
    const page = await visitWithParty();
    await page.getByLabel("Skill 2, name").fill("Gunnery");
    await page.getByLabel("Character 2, skill 1").fill("abc");
    await page.getByRole("button", { name: "Add a character" }).click();
    await page.keyboard.type("Sample Zed");
    await page.reload();
    await expectText(
      page,
      "#party-problem",
      /"Gunnery" is given twice[\s\S]*"abc" is not a number/,
    );
    const typed = ["Character 1, skill 1", "Character 1, skill 2", "Character 5, name"];
    expect(await Promise.all(typed.map((label) => page.getByLabel(label).inputValue()))).toEqual([
      "5.2",
      "6.0",
      "Sample Zed",
    ]);
    await page.getByRole("button", { name: "Remove skill 1" }).click();
    await page.getByRole("button", { name: "Remove Terrain" }).click();
    await ready(page, "5");
    const { pages } = await readPdf((await downloaded(page, "Download the screen")).bytes);
    expect(pages[0].text).not.toContain("woods");
    expect(pages[2].tables[0].slice(-2).map((row) => row.slice(0, 3))).toEqual([
      ["Sample ace", "Gunnery", "3.5"],
      ["Sample Zed", "", ""],
    ]);
  });

  test("gives advice for a browser, not for a terminal", async () => {
    const page = await visit();
    await page.locator("#source").fill("");
    await expectText(
      page,
      "#failures",
      /is empty\nType a game here, open a file, or choose one under “Start from”\.$/,
    );
  });

  test("shows the file's mistakes in place, and saves and opens it", async () => {
    const page = await visit();
    await page.locator("#source").fill(MOVES.replace("7-9", "7 to nine"));
    await expectText(page, "#failures", /game\.yaml:7:18: .*"nine"/);
    await page.getByRole("button", { name: "Go to line 7" }).click();
    expect(
      await page
        .locator("#source")
        .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd)),
    ).toBe("  Weak hit: 7 to nine");
    expect(await page.getByRole("checkbox", { name: "Options" }).isDisabled()).toBe(true);

    await page.locator("#file").setInputFiles({
      name: "moves.yml",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${MOVES}`, "utf16le"),
    });
    await ready(page, "1");
    const saved = await downloaded(page, "Save the file");
    expect([saved.name, `${saved.bytes}`]).toEqual(["moves.yaml", MOVES]);
    await page.locator("#game").selectOption("decimal-skills");
    expect(await page.locator("#source").inputValue()).toContain("7 to nine");
  });

  test("shares a link, and a damaged one leaves saved work alone", async () => {
    const page = await visit();
    await page.locator("#source").fill(MOVES.replace("Moves", MARKUP));
    await page.locator("#orientation").selectOption("portrait");
    await page.getByRole("button", { name: "Share as a link" }).click();
    await expectText(page, "#shared", /\w/);
    const link = await page.locator("#link").inputValue();

    const friend = await open(link);
    await ready(friend, "1");
    expect(await friend.locator("#game option:checked").textContent()).toBe(`${MARKUP} (yours)`);
    expect(await friend.locator("#orientation").inputValue()).toBe("portrait");
    expect(await friend.locator("img[src=x]").count()).toBe(0);

    const stored = () => friend.evaluate(() => JSON.stringify({ ...localStorage }));
    const before = await stored();
    const bomb = link.replace(
      /#game=.*/,
      `#game=${deflateSync(Buffer.alloc(50_000_000, " ")).toString("base64url")}`,
    );
    for (const damaged of [
      link.slice(0, -9),
      `${link.slice(0, -30)}AAAA${link.slice(-26)}`,
      `${link}%`,
      bomb,
    ]) {
      await friend.goto("about:blank");
      await friend.goto(damaged);
      await expectText(friend, "#notice", /This link is damaged/);
      await ready(friend, "1");
      expect(await stored()).toBe(before);
    }
  });

  test("opens version 1 of a link and of saved work", async () => {
    const draft = JSON.stringify({
      version: 1,
      name: "Moves",
      text: MOVES,
      omitted: [],
      choices: { paper: "7x9in", ink: "grey" },
    });
    const page = await visit(`#game=${deflateSync(draft).toString("base64url")}`);
    await expect.poll(() => page.locator("#custom").inputValue()).toBe("7x9in");
    await page.evaluate((saved) => localStorage.setItem("halfstep:/:draft:wild-die", saved), draft);
    await page.goto(`${page.url()}?game=wild-die`);
    expect([
      await page.locator("#source").inputValue(),
      await page.locator("#ink").inputValue(),
    ]).toEqual([MOVES, "grey"]);
  });

  test("downloads any figure at a chosen width", async () => {
    const page = await visit();
    await page.locator("#figure").selectOption("curve");
    await page.getByLabel("Width", { exact: true }).fill("4in");
    await page.getByLabel("Format").selectOption("png");
    const { name, bytes } = await downloaded(page, "Download the figure");
    expect([name, pngFacts(bytes)]).toMatchObject([
      "decimal-skills-curve.png",
      { width: 1200, dpi: 300 },
    ]);
    await page.getByLabel("Width", { exact: true }).fill("wide");
    await page.getByRole("button", { name: "Download the figure" }).click();
    await expectText(page, "#figure-download .mistake", /not a width/);
  });
});
