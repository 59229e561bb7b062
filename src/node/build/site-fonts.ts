import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { remember } from "../../base/lists.ts";
import { THEME_NAMES } from "../../base/theme-names.ts";
import type { SiteLooks } from "../../export/manifest.ts";
import { type OwnLook, themeOf } from "../../theme/own-look.ts";
import type { Theme } from "../../theme/theme.ts";
import { digestOf, writeInto } from "../files.ts";
import { require } from "../package.ts";

export const FONT_FOLDER = "site.files/fonts/";

const filesOf = ({ fonts }: Theme): string[] => Object.values(fonts).map(({ file }) => file);

/** Puts fonts among a site's files, each once, and named by its content. */
export class SiteFonts {
  private readonly addresses = new Map<string, string>();
  private readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  /** Writes the font the first time that it is asked for. */
  addressOf(file: string): string {
    return remember(this.addresses, file, () => {
      const bytes = readFileSync(require.resolve(file));
      const name = basename(file).replace(/[^\w.-]+/g, "-");
      const address = `${FONT_FOLDER}${digestOf(bytes).slice(0, 8)}-${name}`;
      writeInto(this.folder, address, bytes);
      return address;
    });
  }

  /** The addresses of the fonts that a theme prints in. */
  ofPrint(theme: Theme): string[] {
    return filesOf(theme).map((file) => this.addressOf(file));
  }

  /** A visitor may choose any theme. An author's font goes by its address, as its path is private. */
  looksOf(games: readonly { id: string; own: OwnLook }[]): SiteLooks {
    const files = games.flatMap(({ own }) =>
      own.font ? [] : THEME_NAMES.flatMap((name) => filesOf(themeOf(name))),
    );
    return {
      games: games.map(({ id, own }) => ({ id, own: this.published(own) })),
      fonts: Object.fromEntries(files.map((file) => [file, this.addressOf(file)])),
    };
  }

  private published({ font, ...rest }: OwnLook): OwnLook {
    if (!font) return rest;
    const faces = Object.entries(font).map(([face, file]) => [face, file && this.addressOf(file)]);
    return { ...rest, font: Object.fromEntries(faces) };
  }
}
