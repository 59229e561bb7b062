import { Mistake } from "../dice/mistake.ts";

const MOST_REPORTED = 20;

/** Several mistakes, reported together in the order that they stand in their files. */
export class Mistakes extends Mistake {
  readonly all: Mistake[];

  constructor(found: readonly Mistake[]) {
    const each = found.flatMap((mistake) => (mistake instanceof Mistakes ? mistake.all : mistake));
    const files = each.map(({ details }) => details.place?.file);
    const rank = ({ details: { place } }: Mistake): number =>
      files.indexOf(place?.file) * 1e7 + (place?.line ?? 0);
    const all = [...new Map(each.map((mistake) => [mistake.report(), mistake])).values()].sort(
      (a, b) => rank(a) - rank(b),
    );
    super(all[0]?.message ?? "", all[0]?.details);
    this.all = all;
  }

  override report(): string {
    const more = this.all.length - MOST_REPORTED;
    const reports = this.all.slice(0, MOST_REPORTED).map((mistake) => mistake.report());
    return [...reports, ...(more > 0 ? [`There are ${more} more.`] : [])].join("\n\n");
  }
}

/** Keeps going past a mistake, so that all of them can be reported at once. */
export class Inquest {
  private readonly found: Mistake[] = [];

  get count(): number {
    return this.found.length;
  }

  note(mistake: Mistake): void {
    this.found.push(mistake);
  }

  /** The result of `work`, or nothing if it found a mistake. */
  attempt<T>(work: () => T): T | undefined {
    if (this.found.length > MOST_REPORTED * 5) this.close();
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      this.note(error);
      return undefined;
    }
  }

  /** The results for the items that had no mistake. */
  each<T, R>(items: readonly T[], work: (item: T) => R | undefined): R[] {
    return items
      .map((item) => this.attempt(() => work(item)))
      .filter((result) => result !== undefined);
  }

  close(): void {
    if (this.found.length > 0) throw new Mistakes(this.found.slice(0, MOST_REPORTED * 5 + 1));
  }

  /** Runs `work`, and throws every mistake noted on the way if there were any. */
  conduct<T>(work: () => T | undefined): T {
    const result = this.attempt(work);
    this.close();
    if (result === undefined) throw new Error("The work gave up without noting a mistake");
    return result;
  }
}

/** The result of `work`, or nothing if it is refused and the reason does not matter. */
export function unlessRefused<T>(work: () => T): T | undefined {
  return new Inquest().attempt(work);
}
