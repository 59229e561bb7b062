import { existsSync } from "node:fs";
import type { Command } from "commander";
import { parseWhole } from "../../base/decimal.ts";
import { gamePaths } from "../game-paths.ts";
import type { LookFlags } from "../look.ts";
import { lookOption, themeOption } from "./options.ts";

export function addDev(program: Command, outputLost: AbortSignal): void {
  program
    .command("dev")
    .description("preview games in a browser, and refresh on every save")
    .argument("[games...]", "game files, or folders of them", ["."])
    .option(
      "--port <number>",
      "the port on this machine",
      (text) => parseWhole(text, 0, 65535),
      4321,
    )
    .addOption(themeOption())
    .addOption(lookOption())
    .action(async (args: string[], { port, ...look }: { port: number } & LookFlags) => {
      // A mistyped name is not something that a save could mend.
      const missing = args.filter((argument) => !existsSync(argument));
      if (missing.length > 0) gamePaths(missing);
      const { dev } = await import("../dev/dev.ts");
      const listening = (url: string): void =>
        console.log(`Open ${url} in a browser. Ctrl-C stops the preview.`);
      await dev(args, { port, look, listening, say: console.error, until: outputLost });
    });
}
