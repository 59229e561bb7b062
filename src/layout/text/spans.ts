// Layout tries the same text at many widths and sizes. It is measured once, in ems.
import { at, remember } from "../../base/lists.ts";
import { alike, plain, type Rich } from "../../base/rich.ts";
import type { Weight } from "../../theme/theme.ts";
import { graphemesOf, type Piece, piecesOf } from "./breaks.ts";
import { emsOf, type Faces } from "./line.ts";

/** One piece of a text, or several that might share a line. */
export class Span implements Piece {
  readonly runs: Rich;
  readonly spaced: boolean;
  readonly ems: number;
  private readonly faces: Faces;
  private next: Span | undefined = undefined;
  private longer: Span | undefined = undefined;
  private letters: Span[] | undefined = undefined;

  constructor({ runs, spaced }: Piece, faces: Faces) {
    this.runs = runs;
    this.spaced = spaced;
    this.ems = emsOf(runs, faces);
    this.faces = faces;
  }

  /** The same with one more piece, which is nearly always the one that it was given before. */
  with(next: Span): Span {
    if (!this.longer || this.next !== next) {
      this.next = next;
      this.longer = new Span(joined(this, next), this.faces);
    }
    return this.longer;
  }

  get graphemes(): Span[] {
    this.letters ??= graphemesOf(this).map((piece) => new Span(piece, this.faces));
    return this.letters;
  }
}

function joined({ runs, spaced }: Piece, next: Piece): Piece {
  const last = at(runs, -1);
  const first = at(next.runs, 0);
  const text = spaced ? `${last.text} ` : last.text;
  const seam = alike(last, first)
    ? [{ ...last, text: text + first.text }]
    : [{ ...last, text }, first];
  return { runs: runs.slice(0, -1).concat(seam, next.runs.slice(1)), spaced: next.spaced };
}

/** Text between two of its own line breaks. */
export interface Stretch {
  pieces: Span[];
  /** The room that a bullet or number at its start takes, as text that is not drawn. */
  indent: Span;
}

export class MeasuredText {
  /** All of it, unless it has a line break of its own. */
  readonly line: Span | undefined;
  private readonly runs: Rich;
  private readonly faces: Faces;
  private cut: Stretch[] | undefined = undefined;

  constructor(runs: Rich, faces: Faces) {
    this.runs = runs;
    this.faces = faces;
    this.line = runs.some(({ text }) => text.includes("\n")) ? undefined : this.spanOf(runs);
  }

  get stretches(): Stretch[] {
    this.cut ??= piecesOf(this.runs).map((pieces) => {
      const run = pieces[0]?.runs[0];
      const mark = run?.hangs ? [{ ...run, text: `${run.text.trimEnd()} `, unseen: true }] : [];
      return {
        indent: this.spanOf(mark),
        pieces: pieces.map((piece) => new Span(piece, this.faces)),
      };
    });
    return this.cut;
  }

  private spanOf(runs: Rich): Span {
    return new Span({ runs, spaced: false }, this.faces);
  }
}

type ByWeight = Partial<Record<Weight, MeasuredText>>;

/** What has been measured in one set of fonts. It goes when they do, and a text's part when it does. */
interface Memory {
  texts: WeakMap<Rich, ByWeight>;
  /** A title or a header is a bare string, which no weak map takes. Only the latest are kept. */
  strings: Map<string, Rich>;
}

const memories = new WeakMap<Faces["fonts"], Memory>();
const MOST_STRINGS = 500;

const newMemory = (): Memory => ({ texts: new WeakMap(), strings: new Map() });

export function measured(text: Rich | string, { fonts, weight = "regular" }: Faces): MeasuredText {
  const { texts, strings } = remember(memories, fonts, newMemory);
  if (strings.size > MOST_STRINGS) strings.clear();
  const runs = typeof text === "string" ? remember(strings, text, () => plain(text)) : text;
  const weights = remember<Rich, ByWeight>(texts, runs, () => ({}));
  weights[weight] ??= new MeasuredText(runs, { fonts, weight });
  return weights[weight];
}
