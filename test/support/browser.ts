import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { tool } from "./tools.ts";

export const CHROMIUM = tool("chromium");

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** A plain static host on this machine. Setting `folder` is a new deploy. */
export async function host(folder: string, base = "/") {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://localhost").pathname).replace(
      /\/$/,
      "/index.html",
    );
    const body =
      path.startsWith(base) &&
      (await readFile(join(site.folder, path.slice(base.length))).catch(() => undefined));
    site.requests.push(path);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const stop = () => server.close().closeAllConnections();
  const site = {
    folder,
    stop,
    requests: [],
    url: `http://127.0.0.1:${server.address().port}${base}`,
  };
  onTestFinished(stop);
  return site;
}

/** One browser for the file. Returns a function that opens a page in a fresh profile. */
export function useBrowser() {
  let browser: import("playwright-core").Browser;
  beforeAll(async () => {
    const args = [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
    ];
    if (CHROMIUM) browser = await chromium.launch({ executablePath: CHROMIUM, args });
  });
  afterAll(() => browser?.close());
  return async (url: string, options = {}) => {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const page = await context.newPage();
    const errors = [];
    context.on(
      "request",
      (request) =>
        /^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url()) ||
        errors.push(new Error(`A request to ${request.url()}`)),
    );
    page.on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await context.close();
      if (errors.length > 0) throw errors[0];
    });
    await page.goto(url);
    return page;
  };
}

/** The name and bytes of what a click downloads. */
export async function downloaded(page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Waits for an element's text to match. */
export const expectText = (page, selector: string, text: RegExp) =>
  expect
    .poll(() => page.locator(selector).first().textContent(), { timeout: 30_000 })
    .toMatch(text);

/** What axe finds wrong with a page. */
export async function violationsOf(page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
  );
}
