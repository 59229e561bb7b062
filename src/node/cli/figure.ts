import { dirname, extname, join } from "node:path";
import { type Command, Option } from "commander";
import { mistake } from "../../base/mistake.ts";
import { named } from "../../base/names.ts";
import { parseWidth } from "../../base/paper.ts";
import type { ThemeName } from "../../base/theme-names.ts";
import { type Format, NUMBER_STYLES } from "../../content/format.ts";
import { idUnder, RULE_ID } from "../../document/ids.ts";
import { pictureName, stemOf } from "../../export/addresses.ts";
import type { FigureOptions } from "../../export/figure.ts";
import { DRAWN, FILE_FORMATS, type FileFormat } from "../../export/formats.ts";
import { warn } from "./explain.ts";
import {
  choice,
  dpiOption,
  GAME_HELP,
  inkOption,
  languageOption,
  lookOption,
  openJob,
  partyOption,
  themeOption,
} from "./options.ts";

interface Options extends FigureOptions, Pick<Format, "numbers"> {
  format?: FileFormat;
  party?: string;
  look?: string;
  theme?: ThemeName;
  out?: string;
}

export function addFigure(program: Command): void {
  program
    .command("figure")
    .description("list a game's figures, or export one")
    .argument("<game>", GAME_HELP)
    .argument("[figure]", "the figure's id")
    .addOption(
      new Option("--format <format>", "(default: that of --out, or svg)").choices(FILE_FORMATS),
    )
    .option(
      "--width <width>",
      "such as 120mm, 3.5in or 240pt; or Homebrewery's column or full",
      parseWidth,
    )
    .addOption(inkOption())
    .addOption(dpiOption())
    .option("--no-title", "leave the title to your own caption")
    .option("--transparent", "no white ground")
    .addOption(choice("--numbers <style>", "how to print odds", NUMBER_STYLES))
    .addOption(partyOption())
    .addOption(themeOption())
    .addOption(lookOption())
    .addOption(languageOption())
    .option("--out <file>", "where to write, or - for standard output")
    .action(exportFigure);
}

/** The format that a file's name asks for. */
export function formatOf(path: string): FileFormat {
  const format = FILE_FORMATS.find((each) => `.${each}` === extname(path).toLowerCase());
  if (format) return format;
  throw mistake("bad-value", `The name ${path} does not say which format to write`, {
    hint: `End it in one of: ${FILE_FORMATS.map((each) => `.${each}`).join(" ")}`,
  });
}

async function exportFigure(name: string, id: string | undefined, options: Options): Promise<void> {
  const { publication, look, save } = await openJob(name, options);
  const { game, checks, figures } = publication;
  if (!id) {
    if (figures.length === 0)
      console.error(`${game.name} has no figure with an id. Those under "figures" have one.`);
    const width = Math.max(...figures.map((figure) => figure.id.length));
    for (const { id, kind, table, title } of figures) {
      const sort = kind === "prose" ? "text" : table && kind !== "chart" ? "table" : kind;
      console.log(`${id.padEnd(width)}  ${sort.padEnd(5)}  ${title}`.trimEnd());
    }
    return;
  }
  const rules = checks.flatMap(({ check, rule }) =>
    check.id ? { ...rule, id: idUnder(check, RULE_ID) } : [],
  );
  const figure = named(
    [...figures, ...rules].map((each) => ({ ...each, name: each.id })),
    id,
    "figure",
  );
  const { out, numbers } = options;
  const format = options.format ?? (out && out !== "-" ? formatOf(out) : "svg");
  const [{ exporterOf }, { renderPng }] = await Promise.all([
    import("../../export/figure.ts"),
    import("../png.ts"),
  ]);
  const stem = stemOf(game.id, figure.id);
  const how = { ...options, warn, stem: out === "-" ? undefined : stem };
  const content = await exporterOf({ ...figure, numbers }, look, renderPng, how)(format);
  if (out === "-") {
    process.stdout.write(content);
    return;
  }
  const results = new Map([[out ?? `${stem}.${format}`, content]]);
  if (figure.kind === "picture" && !DRAWN.includes(format)) {
    const { fileAlone } = await import("../../export/picture/file.ts");
    const copy = join(dirname(out ?? ""), pictureName(stem, figure));
    results.set(copy, await fileAlone(figure.source.picture).bytes(options.ink));
  }
  save(results);
}
