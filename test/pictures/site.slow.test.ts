import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { addressesIn, writeInto } from "../../src/node/files.ts";
import { CHROMIUM, expectText, host, useBrowser } from "../support/browser.ts";
import { BIN, halfstep } from "../support/cli.ts";
import { readPdf } from "../support/pdf.ts";
import { pixelsOf } from "../support/pictures.ts";
import { scratch } from "../support/scratch.ts";
import { photo, png, showing } from "./support.ts";

const open = useBrowser();

test.skipIf(!CHROMIUM)(
  "a site shows a photograph upright and offline, and offers the file's own PDF first",
  async () => {
    const text = `${showing("IMG.JPG")}print: { paper: a5, ink: grey }`;
    const cwd = scratch({ "g.yaml": text, "IMG.JPG": photo(6) });
    const { err } = await halfstep(["build", "g.yaml"], { cwd });
    expect(err.match(/IMG\.JPG prints at/g)).toHaveLength(1);
    const dist = join(cwd, "dist");
    const read = (address: string) => readFileSync(join(dist, address));
    expect(addressesIn(dist).filter((address) => read(address).includes("Sample Street"))).toEqual(
      [],
    );
    expect(addressesIn(dist)).toContain("g/print/screen-letter-landscape.pdf");
    expect((await readPdf(read("g/print/screen.pdf"))).pages[0].width).toBeCloseTo(595.28);

    const site = await host(dist);
    const page = await open(`${site.url}make/`, { serviceWorkers: "allow" });
    await expectText(page, "#status", /^1 page\./);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await page.goto(`${site.url}g/`);
    const first = page.locator("#print .buttons a").first();
    expect([await first.textContent(), await first.getAttribute("href")]).toEqual([
      "A5 landscape, grey",
      "/g/print/screen.pdf",
    ]);
    const image = page.getByRole("img", { name: "A map", exact: true });
    await image.scrollIntoViewIfNeeded();
    await expect
      .poll(
        () =>
          image.evaluate((own) => [
            own.naturalWidth,
            own.getAttribute("width"),
            own.getAttribute("height"),
          ]),
        { timeout: 30_000 },
      )
      .toEqual([32, "32", "48"]);
  },
);

test("dev notices a picture that arrives, and one that changes", async () => {
  const cwd = scratch({ "g.yaml": showing("a.png") });
  const child = spawn(process.execPath, [BIN, "dev", "--port", "0"], { cwd });
  onTestFinished(() => child.kill() && once(child, "exit"));
  const [url] = /http\S+/.exec(await once(child.stdout, "data"));
  expect(await (await fetch(`${url}g/`)).text()).toContain("There is no picture a.png");
  const widthNow = async () => {
    const response = await fetch(`${url}g/figures/g-map_picture.png`);
    return response.ok && pixelsOf(new Uint8Array(await response.arrayBuffer())).width;
  };
  for (const width of [20, 40]) {
    writeInto(cwd, "a.png", png(width, 10));
    await expect.poll(widthNow, { timeout: 90_000, interval: 500 }).toBe(width);
  }
});
