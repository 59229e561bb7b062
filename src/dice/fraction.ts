function gcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [a < 0n ? -a : a, b];
  while (smaller) [larger, smaller] = [smaller, larger % smaller];
  return larger;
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

  plus(other: Fraction): Fraction {
    return Fraction.of(
      this.numerator * other.denominator + other.numerator * this.denominator,
      this.denominator * other.denominator,
    );
  }

  minus(other: Fraction): Fraction {
    return this.plus(other.negated());
  }

  times(other: Fraction): Fraction {
    return Fraction.of(this.numerator * other.numerator, this.denominator * other.denominator);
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
    // Either part alone can be too large for a float.
    return Number((this.numerator << 64n) / this.denominator) / 2 ** 64;
  }

  toString(): string {
    return this.isWhole ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }

  toJSON(): string {
    return this.toString();
  }
}
