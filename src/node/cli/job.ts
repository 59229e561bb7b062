import { type Publication, publish } from "../../content/publication.ts";
import { partyFromSheet } from "../../document/sheet/party.ts";
import type { Look } from "../../layout/style.ts";
import { loadGameFile, observed, readText } from "../game-files.ts";
import { type LookFlags, lookLoader } from "../look.ts";
import { type Results, save } from "../save.ts";
import { Sources } from "../sources.ts";
import { warn } from "./explain.ts";
import { clearProgress, showStatus } from "./progress.ts";

export interface Job {
  publication: Publication;
  look: Look;
  /** Writes the results and says so, unless one would replace a file that they were made from. */
  save(results: Results): void;
}

export function openJob(
  name: string,
  options: LookFlags & { party?: string; language?: string },
): Job {
  const sources = new Sources();
  const file = observed(loadGameFile(name), sources.add);
  if (options.party) sources.add(options.party);
  const party = options.party ? partyFromSheet(options.party, readText(options.party)) : undefined;
  warn(party?.warnings ?? []);
  showStatus("Counting the odds");
  const publication = publish(file, party?.characters, options.language);
  clearProgress();
  warn(publication.game.warnings);
  return {
    publication,
    look: lookLoader(options, sources.add)(file.file, publication.game.theme),
    save(results) {
      clearProgress();
      save(results, sources);
      for (const path of results.keys()) console.log(path);
    },
  };
}
