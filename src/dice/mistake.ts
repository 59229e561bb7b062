export interface Place {
  file: string;
  line: number;
  column: number;
  /** The whole line, to quote back. */
  text: string;
}

interface Details {
  hint?: string | undefined;
  /** Where in a piece of notation the trouble starts. */
  offset?: number | undefined;
  place?: Place | undefined;
}

/** The most characters of a line to quote. */
const QUOTED = 120;

/** Something the user can put right. Any other error is a bug in Halfstep. */
export class Mistake extends Error {
  override readonly name = "Mistake";
  readonly details: Details;

  constructor(message: string, details: Details = {}) {
    super(message);
    this.details = details;
  }

  /** The place, the cause, the line with a caret under the spot, and the hint. */
  report(): string {
    const { place, hint } = this.details;
    const lines = [
      `${place ? `${place.file}:${place.line}:${place.column}: ` : ""}${this.message}`,
    ];
    if (place?.text) {
      const start = Math.max(0, place.column - 1 - QUOTED / 2);
      const quoted = place.text.slice(start, start + QUOTED).replace(/\p{Cc}/gu, " ");
      lines.push(`  ${quoted}`, `  ${" ".repeat(place.column - 1 - start)}^`);
    }
    return [...lines, ...(hint ? [hint] : [])].join("\n");
  }
}

/** Runs `work`, giving a place to any mistake that does not have one yet. */
export function locating<T>(placeOf: (offset: number) => Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Mistake) error.details.place ??= placeOf(error.details.offset ?? 0);
    throw error;
  }
}
