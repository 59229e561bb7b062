import { dirname, join, resolve } from "node:path";
import { collecting } from "../base/diagnostic-log.ts";
import { within } from "../base/limits.ts";
import { remember } from "../base/lists.ts";
import { type Mistake, mistake } from "../base/mistake.ts";
import type { ThemeName } from "../base/theme-names.ts";
import { readKeys } from "../document/read-document.ts";
import { THEME } from "../document/schema/game-keys.ts";
import { optional, record, required } from "../document/schema/record.ts";
import { refined, TEXT } from "../document/schema/shape.ts";
import type { Look } from "../layout/style.ts";
import { Shaper } from "../layout/text/shaper.ts";
import { parseAccent } from "../theme/accent.ts";
import type { OwnLook } from "../theme/own-look.ts";
import { themeOf } from "../theme/own-look.ts";

import { fileAt } from "./disk.ts";
import { loadLook } from "./fonts.ts";
import { type Opening, readText } from "./game-files.ts";

const MOST_FONT_BYTES = 30_000_000;

export interface LookFlags {
  look?: string | undefined;
  theme?: ThemeName | undefined;
}

/** A look, and what an author laid over the game's theme to make it. */
export interface ChosenLook extends Look {
  own: OwnLook;
}

/**
 * Returns a function that gives the look for a game: its own theme, under the look.yaml that the
 * flags name or that is beside it, under the flags' theme. Games that look alike share their fonts.
 */
export function lookLoader(
  flags: LookFlags,
  opening: Opening,
): (gameFile: string, theme: ThemeName | undefined) => ChosenLook {
  const [files, looks] = [new Map<string, OwnLook>(), new Map<string, ChosenLook>()];
  return (gameFile, named) => {
    const beside = ["look.yaml", "look.yml"].map((name) => join(dirname(gameFile), name));
    for (const path of flags.look ? [flags.look] : beside) opening(path);
    const file = flags.look ?? beside.find(fileAt);
    const written = file ? remember(files, file, () => readLook(file, opening)) : {};
    const own = { ...written, theme: flags.theme ?? written.theme };
    const theme = themeOf(named, own);
    return remember(looks, `${theme.name} ${file}`, () => ({ ...loadLook(theme), own }));
  };
}

function readLook(file: string, opening: Opening): OwnLook {
  const face = refined(TEXT, (name) => {
    const path = resolve(dirname(file), name);
    opening(path);
    checkFace(path);
    return path;
  });
  const keys = {
    theme: optional("The theme, in place of each game's own.", THEME),
    accent: optional("A colour in six hex digits.", refined(TEXT, parseAccent)),
    font: optional(
      "Font files, from this file's folder.",
      record({
        regular: required("For text.", face),
        semibold: optional("For table headers.", face),
        bold: required("For titles.", face),
        italic: optional("For italics. Without it, the regular face is slanted.", face),
        "bold italic": optional("Without it, the bold face is slanted.", face),
      }),
    ),
  };
  const { theme, accent, font } = collecting((log) =>
    readKeys({ file, text: readText(file) }, keys, log),
  );
  if (!font) return { theme, accent };
  const { regular, semibold, bold, italic, "bold italic": boldItalic } = font;
  return { theme, accent, font: { regular, semibold, bold, italic, boldItalic } };
}

function checkFace(path: string): void {
  const found = fileAt(path);
  if (!found) throw mistake("file", `There is no font file ${path}`);
  within(found.size, MOST_FONT_BYTES, "The font has too many bytes");
  const bytes = Buffer.from(found.read());
  const refusal = (cause: string): Mistake =>
    mistake("file", `${path} ${cause}`, {
      hint: "Use an .otf or .ttf file with one weight in it.",
    });
  if (!["OTTO", "true", "\0\x01\0\0"].includes(bytes.toString("latin1", 0, 4)))
    throw refusal("is not an OpenType or TrueType font");
  const font = new Shaper(bytes);
  const drawn =
    font.has("0") && font.shape("0", "").some(({ id }) => font.outlineOf(id).length > 0);
  if (!drawn) throw refusal("is damaged, or has no digits");
  if (font.isVariable) throw refusal("is a variable font");
}
