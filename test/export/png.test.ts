import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { inPixels } from "../../src/export/png.ts";
import { renderPng } from "../../src/node/png.ts";

const DOT = '<circle cx="2" cy="3" r="4" fill="#c8501e"/>';

test.each([
  ["on paper", `<rect width="9" height="7" fill="#eef4fa"/>${DOT}`],
  ["clear only at its foot", `<rect width="9" height="6.5" fill="#eef4fa"/>${DOT}`],
  ["with no ground", DOT],
])("a picture %s has the pixels that resvg's own file has", async (_, marks) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9pt" height="7pt" viewBox="0 0 9 7">${marks}</svg>`;
  const expected = PNG.sync.read(new Resvg(inPixels(svg, 300).svg).render().asPng());
  const { width, data } = PNG.sync.read(Buffer.from(await renderPng(svg, 300)));
  expect([width, data]).toEqual([expected.width, expected.data]);
});
