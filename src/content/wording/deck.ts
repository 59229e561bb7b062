import { labelFor } from "../../base/names.ts";
import type { Rich } from "../../base/rich.ts";
import type { FaceSet, WrittenFace } from "../../dice/notation/syntax.ts";
import { numeral } from "../../dice/notation/words.ts";
import { list, midSentence, say, sayRich } from "../../locale/say.ts";
import type { Words } from "../../locale/words.ts";
import { nameSymbol } from "./terms.ts";

const MOST_KINDS_LISTED = 6;

/** What goes into a bag, so that a player can fill one. A deck of many kinds is only counted. */
export function deckSentence({ name, faces }: FaceSet, words: Words): Rich {
  const deck = midSentence(words, labelFor(name));
  const counts = new Map<string, number>();
  for (const face of faces.map((each) => faceName(each, words)))
    counts.set(face, (counts.get(face) ?? 0) + 1);
  if (counts.size > MOST_KINDS_LISTED)
    return sayRich(words, "rule.deckSize", { deck, count: faces.length });
  const cards = [...counts].map(([face, count]) => say(words, "rule.cards", { face, count }));
  return sayRich(words, "rule.deck", { deck, cards: list(words, "and", cards) });
}

function faceName({ number, symbols }: WrittenFace, words: Words): string {
  const names = symbols.map((symbol) => nameSymbol(symbol, words));
  const marks = number === undefined ? names : [numeral(number), ...names];
  return marks.length > 0 ? marks.join(" + ") : say(words, "rule.blank");
}
