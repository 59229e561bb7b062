import { LIMITS, within } from "./limits.ts";
import { Mistake } from "./mistake.ts";
import { plainText } from "./plain-text.ts";

/** Walks through a piece of notation, ignoring spaces between its parts. */
export class Scanner {
  private readonly text: string;
  private position = 0;

  constructor(text: string) {
    within(text.length, LIMITS.characters, "This has too many characters");
    this.text = plainText(text);
  }

  /** Where the next part starts. */
  get offset(): number {
    while (this.text[this.position] === " ") this.position += 1;
    return this.position;
  }

  /** Takes the next part if it matches. The pattern must be sticky. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.offset;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found?.toLowerCase();
  }

  unexpected(wanted: string): Mistake {
    const rest = this.text.slice(this.offset);
    const found = rest ? `found "${rest}"` : "the text ends";
    return new Mistake(`Expected ${wanted}, but ${found}`, { offset: this.offset });
  }

  finish(wanted: string): void {
    if (this.offset < this.text.length) throw this.unexpected(wanted);
  }
}
