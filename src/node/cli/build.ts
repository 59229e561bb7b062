import { join } from "node:path";
import type { Command } from "commander";
import { mistake } from "../../base/mistake.ts";
import type { ThemeName } from "../../base/theme-names.ts";
import { build } from "../build/build.ts";
import { gamePaths, idOf } from "../game-paths.ts";
import { warn } from "./explain.ts";
import { lookOption, themeOption } from "./options.ts";
import { clearProgress, showProgress, showStatus } from "./progress.ts";

interface Options {
  out: string;
  base?: string;
  site?: string;
  look?: string;
  theme?: ThemeName;
}

export function addBuild(program: Command): void {
  program
    .command("build")
    .description("make the site, figures and screens")
    .argument("[games...]", "game files, or folders of them (default: the bundled games)")
    .option("--out <folder>", "where to write", "dist")
    .option(
      "--base <path>",
      "the path that the site is served under (default: that of --site, or /)",
    )
    .option(
      "--site <address>",
      "the site's public address, for the snippets that embed its figures",
    )
    .addOption(themeOption())
    .addOption(lookOption())
    .action(async (args: string[], { out, base, site, ...look }: Options) => {
      const { origin, pathname } = site ? parseSite(site) : { origin: "", pathname: "/" };
      const games = await build(gamePaths(args), {
        out,
        base: parseBase(base ?? pathname),
        origin,
        look,
        warn,
        status: showStatus,
        progress: showProgress,
      }).finally(clearProgress);
      console.log("Screens to print:");
      for (const { id, name } of games) console.log(`  ${join(out, id, "print")}  (${name})`);
      console.log(`The site is in ${out}, ready for any static host. To view it: ${viewer(args)}`);
    });
}

function viewer(args: readonly string[]): string {
  const games = args.length > 0 ? args : gamePaths([]).map(idOf);
  if (process.env.npm_package_name === "halfstep") return "npm start";
  return `halfstep dev ${games.map((game) => (/\s/.test(game) ? `"${game}"` : game)).join(" ")}`;
}

function parseBase(text: string): string {
  const parts = text.split("/").filter(Boolean);
  if (parts.every((part) => /^(?!\.+$)[\w.~-]+$/.test(part)))
    return `/${parts.map((part) => `${part}/`).join("")}`;
  throw mistake("bad-value", `--base takes a path such as /odds/, not "${text}"`);
}

function parseSite(text: string): URL {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text);
  throw mistake(
    "bad-value",
    `--site takes an address such as https://example.org/odds/, not "${text}"`,
  );
}
