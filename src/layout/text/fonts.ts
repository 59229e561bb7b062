import { create, type Font, type Glyph, type GlyphRun } from "fontkit";
import { remember } from "../../base/lists.ts";
import { mistake } from "../../base/mistake.ts";
import { type Typeface, WEIGHTS, type Weight } from "../../theme/theme.ts";
import { evenOutDigits, featuresFor } from "./digits.ts";

/** A glyph and where it starts, in ems from the start of the text. */
export interface PlacedGlyph {
  glyph: Glyph;
  x: number;
  y: number;
}

interface Word {
  glyphs: PlacedGlyph[];
  width: number;
}

/** For fonts that lack a true minus or a hard space. */
const STAND_INS: Record<string, string> = { "−": "–", "\u00a0": " ", "\u202f": " " };

/** One font, measured as the PDF will set it: word by word, with kerning and ligatures. */
export class Face {
  readonly font: Font;
  /** How far its glyphs are leant to the right when drawn, for each unit of height. */
  readonly slant: number = 0;
  /** Whether it draws every letter as a capital. */
  readonly capitals: boolean;
  private readonly words = new Map<string, Word>();
  private readonly characters = new Map<string, boolean>();

  constructor(bytes: Uint8Array, { letters, tracking = 0 }: Omit<Typeface, "file"> = {}) {
    const font = create(bytes) as Font;
    evenOutDigits(font);
    this.capitals = letters === "capitals";
    // The PDF writer takes two fonts of one name for the same, and would set both alike.
    if (letters || tracking)
      Object.defineProperty(font, "postscriptName", { value: `${font.postscriptName}-Heading` });
    const shape = font.layout.bind(font);
    const layout = (text: string): GlyphRun => {
      const smcp = letters === "small capitals";
      const run = shape(this.spelt(text), { ...featuresFor(text), ...(smcp && { smcp }) });
      for (const position of run.positions)
        if (position.xAdvance) position.xAdvance += tracking * font.unitsPerEm;
      return run;
    };
    const runs = new Map<string, GlyphRun>();
    // The PDF writer shapes text through this same object, so it sets what was measured and need not
    // shape it again. It scales the positions in place, so each caller gets its own.
    font.layout = (text) => {
      const run = remember(runs, text, () => layout(text));
      const positions = run.positions.map((position) => ({ ...position }));
      return Object.create(run, { positions: { value: positions } });
    };
    this.font = font;
  }

  /** Stands in for the italics of a family that has none. */
  slanted(): Face {
    return Object.create(this, { slant: { value: 0.2 } });
  }

  /** In ems. */
  width(text: string): number {
    let width = 0;
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = text.indexOf(" ", start) + 1 || text.length;
      width += this.wordOf(text.slice(start, end), text).width;
    }
    return width;
  }

  glyphs(text: string): PlacedGlyph[] {
    let start = 0;
    return text.split(/(?<= )/).flatMap((each) => {
      const word = this.wordOf(each, text);
      const glyphs = word.glyphs.map((glyph) => ({ ...glyph, x: start + glyph.x }));
      start += word.width;
      return glyphs;
    });
  }

  /** Whether it has every character of a text. */
  covers(text: string): boolean {
    for (const character of this.spelt(text))
      if (character !== "\n" && !this.has(character)) return false;
    return true;
  }

  private has(character: string): boolean {
    return remember(this.characters, character, () =>
      this.font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0),
    );
  }

  private spelt(text: string): string {
    return (this.capitals ? text.toUpperCase() : text).replace(/[−\u00a0\u202f]/g, (character) =>
      this.has(character) ? character : (STAND_INS[character] ?? ""),
    );
  }

  private wordOf(word: string, context: string): Word {
    return this.words.get(word) ?? remember(this.words, word, () => this.shape(word, context));
  }

  private shape(word: string, context: string): Word {
    this.requireGlyphs(word, context);
    const { glyphs, positions } = this.font.layout(word);
    const em = this.font.unitsPerEm;
    let width = 0;
    const placed = glyphs.map((glyph, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      const start = width;
      width += xAdvance / em;
      return { glyph, x: start + xOffset / em, y: yOffset / em };
    });
    return { glyphs: placed, width };
  }

  // Nothing downstream complains of a missing glyph: it would print as an empty box.
  private requireGlyphs(word: string, context: string): void {
    for (const character of this.spelt(word)) {
      if (this.has(character)) continue;
      const code = character.codePointAt(0) ?? 0;
      const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
      throw mistake(
        "missing-glyph",
        `The font ${this.font.familyName} has no "${character}" (${name}), which "${context.trim()}" needs`,
        {
          hint: "Spell it with other letters.",
        },
      );
    }
  }
}

export type Fonts = Record<Weight, Face>;

/** Each face is loaded when it is first used, as most pages have no italics. */
export function fontsFrom(
  typefaces: Record<Weight, Typeface>,
  bytesOf: (file: string) => Uint8Array,
): Fonts {
  const upright = new Map<string, Face>();
  const load = ({ slanted, ...typeface }: Typeface): Face => {
    const key = JSON.stringify(typeface);
    const face = remember(upright, key, () => new Face(bytesOf(typeface.file), typeface));
    return slanted ? face.slanted() : face;
  };
  const getters = WEIGHTS.map((weight) => {
    let face: Face | undefined;
    const get = (): Face => {
      face ??= load(typefaces[weight]);
      return face;
    };
    return [weight, { enumerable: true, get }];
  });
  return Object.create(Object.prototype, Object.fromEntries(getters));
}
