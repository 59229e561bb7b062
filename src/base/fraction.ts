import { gcd } from "./integers.ts";

/** A divisor of `number` with all the same prime factors: small, when those are. */
function kernelOf(number: bigint): bigint {
  let [kernel, rest] = [1n, number];
  for (let prime = 2n; prime < 1000n && rest > 1n; prime++) {
    if (rest % prime !== 0n) continue;
    kernel *= prime;
    for (const power of [prime ** 64n, prime]) while (rest % power === 0n) rest /= power;
  }
  return kernel * rest;
}

/** An exact rational number, always reduced, with a positive denominator. */
export class Fraction {
  static readonly zero = new Fraction(0n, 1n);
  static readonly one = new Fraction(1n, 1n);

  readonly numerator: bigint;
  readonly denominator: bigint;

  private constructor(numerator: bigint, denominator: bigint) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  static of(numerator: bigint | number, denominator: bigint | number = 1n): Fraction {
    const [top, bottom] = [BigInt(numerator), BigInt(denominator)];
    if (bottom === 0n) throw new RangeError("A fraction cannot have denominator 0");
    const divisor = bottom < 0n ? -gcd(top, -bottom) : gcd(top, bottom);
    return new Fraction(top / divisor, bottom / divisor);
  }

  /**
   * Makes many fractions over one positive denominator. That of dice has only a few small primes,
   * and dividing those out is far quicker than Euclid's method on thousands of digits.
   */
  static allOver(denominator: bigint): (numerator: bigint) => Fraction {
    const kernel = kernelOf(denominator);
    return (numerator) => {
      if (numerator === 0n) return Fraction.zero;
      let top = numerator;
      let bottom = denominator;
      for (
        let shared = gcd(top, kernel);
        shared > 1n;
        shared = gcd(top, gcd(bottom, shared * shared))
      ) {
        top /= shared;
        bottom /= shared;
      }
      return new Fraction(top, bottom);
    };
  }

  /** Reads the digits themselves: as a float, 8.6 is a little under 8.6. */
  static fromDecimal(text: string): Fraction | undefined {
    const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d+))?$/.exec(text);
    if (!match) return undefined;
    const [, sign, whole, decimals = ""] = match;
    const digits = BigInt(`${whole}${decimals}`);
    return Fraction.of(sign === "-" ? -digits : digits, 10n ** BigInt(decimals.length));
  }

  static sum(terms: readonly Fraction[]): Fraction {
    return terms.reduce((total, term) => total.plus(term), Fraction.zero);
  }

  // Sums and products cancel first, which is quick whenever one side is small (Knuth, 4.5.1).
  plus(other: Fraction): Fraction {
    const shared = gcd(this.denominator, other.denominator);
    const [mine, theirs] = [this.denominator / shared, other.denominator / shared];
    const top = this.numerator * theirs + other.numerator * mine;
    const divisor = gcd(top, shared);
    return new Fraction(top / divisor, mine * (other.denominator / divisor));
  }

  minus(other: Fraction): Fraction {
    return this.plus(other.negated());
  }

  times(other: Fraction): Fraction {
    const [a, b] = [gcd(this.numerator, other.denominator), gcd(other.numerator, this.denominator)];
    return new Fraction(
      (this.numerator / a) * (other.numerator / b),
      (this.denominator / b) * (other.denominator / a),
    );
  }

  over(other: Fraction): Fraction {
    return Fraction.of(this.numerator * other.denominator, this.denominator * other.numerator);
  }

  power(exponent: number): Fraction {
    return new Fraction(this.numerator ** BigInt(exponent), this.denominator ** BigInt(exponent));
  }

  negated(): Fraction {
    return new Fraction(-this.numerator, this.denominator);
  }

  abs(): Fraction {
    return this.sign < 0 ? this.negated() : this;
  }

  floor(): Fraction {
    const truncated = this.numerator / this.denominator;
    return Fraction.of(this.sign < 0 && !this.isWhole ? truncated - 1n : truncated);
  }

  /** To so many decimal places. Halves go away from zero, so a gain and its loss print alike. */
  rounded(places: number): Fraction {
    const scale = 10n ** BigInt(places);
    const size = (2n * this.abs().numerator * scale + this.denominator) / (2n * this.denominator);
    return Fraction.of(BigInt(this.sign) * size, scale);
  }

  get sign(): number {
    return Number(this.numerator > 0n) - Number(this.numerator < 0n);
  }

  get isWhole(): boolean {
    return this.denominator === 1n;
  }

  compare(other: Fraction): number {
    const difference = this.numerator * other.denominator - other.numerator * this.denominator;
    return Number(difference > 0n) - Number(difference < 0n);
  }

  equals(other: Fraction): boolean {
    return this.numerator === other.numerator && this.denominator === other.denominator;
  }

  /** For positions on a page and for small whole numbers, never for printed odds. */
  toNumber(): number {
    if (this.isWhole) return Number(this.numerator);
    // Either part alone can be too large for a float, and a tiny chance needs its leading digits.
    const digits = this.denominator.toString(16).length - this.abs().numerator.toString(16).length;
    const shift = 4 * Math.max(0, digits);
    return (
      Number((this.numerator << BigInt(shift + 64)) / this.denominator) * 2 ** -64 * 2 ** -shift
    );
  }

  toString(): string {
    if (!this.isWhole) return `${this.numerator}/${this.denominator}`;
    // Inputs' values are printed for keys, and a number prints far faster than a BigInt.
    const whole = Number(this.numerator);
    return `${Number.isSafeInteger(whole) ? whole : this.numerator}`;
  }

  toJSON(): string {
    return this.toString();
  }
}
