import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { sort } from "d3-array";
import { mistake } from "../../base/mistake.ts";
import { printChoicesOf } from "../../base/print-choices.ts";
import { diceKindsOf } from "../../content/dice-kinds.ts";
import { gameSchema } from "../../content/file-keys.ts";
import { summaryOf, writtenInPanels } from "../../content/publication.ts";
import { copyAddress, pictureAddress, SCHEMA_ADDRESS } from "../../export/addresses.ts";
import {
  frontOf,
  gamePageFile,
  type Hosting,
  LOOKS_FILE,
  MANIFEST_FILE,
  type Manifest,
  type PageLook,
  type SiteGame,
} from "../../export/manifest.ts";
import { bareCopy } from "../../export/picture/copy.ts";
import { fileAlone } from "../../export/picture/file.ts";
import { extrasOf } from "../../export/print.ts";
import { gamePageOf } from "../../export/web/game-page.ts";
import { themeOf } from "../../theme/own-look.ts";
import { fileAt } from "../disk.ts";

import { addressesIn, digestOf, writeInto } from "../files.ts";
import { loadLook } from "../fonts.ts";
import type { ChosenLook } from "../look.ts";
import { PACKAGE, PACKAGE_ROOT, require } from "../package.ts";
import { LookFiles } from "./look-files.ts";
import { makeInstallable } from "./offline.ts";
import type { Prepared } from "./prepare.ts";

/** Gathers the games' finished pages in a scratch folder, and then has Astro fill its templates. */
export class SiteBuilder {
  readonly games: SiteGame[] = [];
  private readonly looks: (Pick<SiteGame, "id" | "featured"> & ChosenLook)[] = [];
  private readonly files: LookFiles;
  private readonly root: string;
  private readonly hosting: Hosting;

  constructor(root: string, hosting: Hosting) {
    this.root = root;
    this.hosting = hosting;
    this.files = new LookFiles(join(root, "public"));
  }

  async add({ publication, look, text, pictures }: Prepared, previews: string[]): Promise<void> {
    const { game } = publication;
    const page = gamePageOf(publication, look, this.hosting);
    writeInto(this.root, gamePageFile(game.id), JSON.stringify(page));
    // Among the pages' own files, a picture can be kept for use offline, as a chart in a page is.
    const inPanels = writtenInPanels(publication).flatMap(({ blocks }) => blocks);
    for (const figure of [...publication.figures, ...inPanels]) {
      if (figure.kind !== "picture") continue;
      const bytes = await fileAlone(figure.source.picture).bytes();
      writeInto(this.root, `public/${pictureAddress(game.id, figure)}`, bytes);
    }
    const print = publication.print && printChoicesOf(publication.print);
    this.looks.push({ id: game.id, featured: game.featured, ...look });
    this.games.push({
      id: game.id,
      name: game.name,
      summary: summaryOf(game),
      featured: game.featured,
      usedIn: game.usedIn,
      dice: game.checks.slice(0, 1).flatMap(({ rule }) => diceKindsOf(rule)),
      look: this.pageLookOf(look),
      text,
      files: await this.copiesOf(game.id, pictures),
      previews,
      extras: extrasOf(publication),
      print,
    });
  }

  /** Returns the built site's folder. */
  async build(stop: AbortSignal): Promise<string> {
    const [games, looks] = [featuredFirst(this.games), featuredFirst(this.looks)];
    writeInto(this.root, LOOKS_FILE, JSON.stringify(this.files.looksOf(looks)));
    const [first] = looks;
    const ownTheme = themeOf(undefined, first?.own);
    const look = this.pageLookOf({ ...loadLook(ownTheme), own: first?.own ?? {} });
    // The maker opens with the first game, and the calculator in the site's own theme.
    const fonts = [first?.theme ?? ownTheme, ownTheme].flatMap((theme) =>
      this.files.ofPrint(theme),
    );
    const built = await runAstro(this.root, { ...this.hosting, look, games }, stop);
    await makeInstallable(built, {
      forTools: [...fonts, ...this.files.ofPage(ownTheme), ...Object.values(games[0]?.files ?? {})],
      games: looks.map(({ id, theme }) => ({ id, fonts: this.files.ofPage(theme) })),
      whole: frontOf(games).length === games.length,
    });
    return built;
  }

  /** Writes the pictures that the screen maker opens, and returns their addresses. */
  private async copiesOf(game: string, pictures: Prepared["pictures"]): Promise<SiteGame["files"]> {
    const addresses = new Map<string, string>();
    for (const [name, { picture, path }] of pictures) {
      const file = fileAt(path);
      if (!file) throw mistake("file", `The picture ${name} was removed during the build`);
      const bytes = await bareCopy(picture, file.read());
      const address = copyAddress(game, digestOf(bytes).slice(0, 12), picture.format);
      writeInto(this.root, `public/${address}`, bytes);
      addresses.set(name, address);
    }
    return Object.fromEntries(addresses);
  }

  private pageLookOf({ theme, fonts, own }: ChosenLook): PageLook {
    const families = own.font
      ? []
      : [fonts.regular, fonts.heading].flatMap(({ font }) => font.familyName ?? []);
    return { styleSheet: this.files.styleSheet(theme), families: [...new Set(families)] };
  }
}

const featuredFirst = <T extends Pick<SiteGame, "featured">>(games: readonly T[]): T[] =>
  sort(games, ({ featured }) => featured ?? Number.POSITIVE_INFINITY);

function folderOf(dependency: string): string {
  const candidates = (require.resolve.paths(dependency) ?? []).map((path) =>
    join(path, dependency),
  );
  const folder = candidates.find((path) => existsSync(path));
  if (!folder) throw new Error(`The dependency ${dependency} is not installed`);
  return folder;
}

/** A family has one licence, for its web and its print files alike. */
function fontLicences(): string {
  const others = Object.keys(PACKAGE.dependencies).filter((name) =>
    name.startsWith("@fontsource/"),
  );
  return [
    join(folderOf("source-sans"), "LICENSE.md"),
    ...others.map((name) => join(folderOf(name), "LICENSE")),
  ]
    .map((path) => readFileSync(path, "utf8"))
    .join("\n\n");
}

/**
 * Astro writes beside its source and empties its output folder, so it gets a scratch copy of both,
 * and a process of its own that works there.
 */
async function runAstro(root: string, manifest: Manifest, stop: AbortSignal): Promise<string> {
  // Contents only: the copy of a read-only install must not be read-only too.
  const parts = ["src", "public", "content", "docs"].flatMap((folder) =>
    addressesIn(PACKAGE_ROOT, `${folder}/`),
  );
  for (const address of ["astro.config.mjs", ...parts])
    writeInto(root, address, readFileSync(join(PACKAGE_ROOT, address)));
  for (const dependency of Object.keys(PACKAGE.dependencies)) {
    const link = join(root, "node_modules", dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folderOf(dependency), link, "junction");
  }
  writeInto(
    root,
    "package.json",
    JSON.stringify({ type: "module", dependencies: PACKAGE.dependencies }),
  );
  writeInto(root, "public/font-licence.txt", fontLicences());
  writeInto(root, `public/${SCHEMA_ADDRESS}`, JSON.stringify(gameSchema()));
  writeInto(root, MANIFEST_FILE, JSON.stringify(manifest));
  const options = JSON.stringify({ base: manifest.base, logLevel: "error" });
  writeInto(root, "build.js", `import { build } from "astro";\nawait build(${options});\n`);
  // A test runner's or a shell's settings must not reach the pages.
  const { BASE_URL, MODE, DEV, PROD, SSR, ...env } = process.env;
  // Left to itself, V8 lets this process grow to twice the memory that it needs.
  await promisify(execFile)(process.execPath, ["--optimize-for-size", "build.js"], {
    cwd: root,
    signal: stop,
    env: { ...env, ASTRO_TELEMETRY_DISABLED: "1", NODE_ENV: "production" },
  });
  return join(root, "dist");
}
