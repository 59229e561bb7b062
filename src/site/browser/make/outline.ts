import type { PrintChoices } from "../../../base/print-choices.ts";
import { printChoicesOf } from "../../../base/print-choices.ts";
import type { ThemeName } from "../../../base/theme-names.ts";
import { type Block, nameOf, type Panel } from "../../../content/figure.ts";
import { wordsIn } from "../../../content/passage.ts";
import type { Publication } from "../../../content/publication.ts";
import type { PanelOutline } from "../../../document/edit.ts";
import { idUnder, RULE_ID } from "../../../document/ids.ts";
import { type OwnLook, themeOf } from "../../../theme/own-look.ts";

/** What the form shows of a game, in a shape that a worker can send. */
export interface Outline {
  name: string;
  figures: { id: string; title: string }[];
  panels: (PanelOutline & {
    /** How many things it shows. */
    count: number;
    hidden: boolean;
    /** Its place in the file. */
    index: number;
    /** The GM's own tables and notes, which the form can take off again. */
    own: { index: number; name: string }[];
  })[];
  /** The party's table, if the file has a screen that does not show it. */
  unshownParty: string | undefined;
  /** How the file asks to be printed, if it does. */
  print: PrintChoices | undefined;
  /** The theme that it prints in, which is `fixed` if the site overrides the file's. */
  theme: { name: ThemeName; fixed: boolean };
}

const NAME_LENGTH = 24;

const isParty = (block: Block): boolean => block.kind === "party";

function ownName(block: Block): string | undefined {
  if (block.kind !== "prose")
    return ["typed table", "random table"].includes(block.kind) ? block.title : undefined;
  const [first = ""] = wordsIn(block.passages);
  return block.title || `${first.slice(0, NAME_LENGTH)}…`;
}

function panelOutline(
  { title, blocks, hidden, index }: Panel,
  order: number,
  rules: ReadonlyMap<Block, string>,
): Outline["panels"][number] {
  return {
    title,
    index: index ?? order,
    count: blocks.length,
    hidden: !!hidden?.value,
    show: blocks.flatMap((block) => rules.get(block) ?? (block.id || [])),
    own: blocks.flatMap((block, index) => {
      const name = !rules.has(block) && ownName(block);
      return name ? { index, name } : [];
    }),
  };
}

export function outlineOf(
  { game, figures, panels, checks, print }: Publication,
  own: OwnLook,
): Outline {
  const rules = new Map(checks.map(({ check, rule }) => [rule, idUnder(check, RULE_ID)]));
  const shown = panels.some(({ blocks }) => blocks.some(isParty));
  return {
    name: game.name,
    figures: figures.map(({ id, title, held }) => ({
      id,
      title: held ? `${title} (${held})` : nameOf({ id, title }),
    })),
    panels: panels.map((panel, order) => panelOutline(panel, order, rules)),
    unshownParty: shown || game.party.length === 0 ? undefined : figures.find(isParty)?.id,
    print: print && printChoicesOf(print),
    theme: { name: themeOf(game.theme, own).name, fixed: !!own.theme },
  };
}
