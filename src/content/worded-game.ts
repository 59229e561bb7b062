import type { Character, Game, GameCheck } from "../document/game.ts";
import type { Words } from "../locale/words.ts";

/** One of a game's checks, with all that its figures are made from. */
export interface WordedCheck extends GameCheck {
  /** The characters, with the values that are for this check. */
  party: Character[];
  sampleParty: Character[];
  words: Words;
}

/** A game, with the words that Halfstep adds to it. */
export interface WordedGame extends Game {
  checks: WordedCheck[];
  words: Words;
}
