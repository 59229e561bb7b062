// How libraries are bundled, for the command and for the browser alike.

/** @type {[id: RegExp, standIn: string][]} */
const UNWANTED = [
  // The detector would take a sheet that starts with "BMI" for a picture, and has no option against it.
  [/jschardet.build.pipeline.magic\.js$/, "export const detectMagic = () => null;"],
  // Its last step names a text's language.
  [/jschardet.build.pipeline.language\.js$/, "export const fillLanguages = (_, found) => found;"],
  // Chinese, Japanese and Korean encodings.
  [/iconv-lite.encodings.dbcs-(codec|data)\.js$/, "module.exports = {};"],
];

/** @type {import("vite").Plugin[]} */
export const withoutUnwanted = UNWANTED.map(([id, code]) => ({
  name: "without-unwanted",
  load: { filter: { id }, handler: () => code },
}));

/** pdfkit asks for all of it, and src/export/pdf/font.ts adds the one part that is used. */
export const FONTKIT_CORE = { find: /^fontkit$/, replacement: "fontkit/core" };
