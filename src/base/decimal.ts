import { Fraction } from "./fraction.ts";
import { LARGEST_NUMBER, within } from "./limits.ts";
import { mistake } from "./mistake.ts";
import { plainText } from "./plain-text.ts";

export function numberIn(text: string): Fraction | undefined {
  const plain = plainText(text).trim();
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(plain)) {
    throw mistake("ambiguous", `In ${text.trim()}, the comma could mark thousands or decimals`, {
      hint: `Write ${plain.replace(",", "")} or ${plain.replace(",", ".")}.`,
    });
  }
  return plain.length > 40 ? undefined : Fraction.fromDecimal(plain.replace(",", "."));
}

export function parseNumber(text: string): Fraction {
  const number = numberIn(text);
  if (!number) throw mistake("bad-value", `"${text}" is not a number`);
  within(number.abs().toNumber(), LARGEST_NUMBER, "A number is too large");
  return number;
}

export function parseWhole(text: string, least: number, most: number): number {
  const number = parseNumber(text);
  const whole = number.toNumber();
  if (number.isWhole && least <= whole && whole <= most) return whole;
  throw mistake("bad-value", `A whole number from ${least} to ${most} is needed here`);
}

/** How many decimal places write this value out. Values are read from decimals, so it ends. */
export function placesOf(value: Fraction): number {
  let places = 0;
  while (10n ** BigInt(places) % value.denominator !== 0n) places += 1;
  return places;
}

/** A number in decimal digits, with at least so many places. */
export function decimalOf(value: Fraction, places = 0): string {
  if (value.isWhole && places === 0) return value.toString();
  const decimals = Math.max(places, placesOf(value));
  const scaled = value.abs().times(Fraction.of(10n ** BigInt(decimals)));
  const digits = `${scaled}`.padStart(decimals + 1, "0");
  const tail = decimals ? `.${digits.slice(-decimals)}` : "";
  return `${value.sign < 0 ? "-" : ""}${digits.slice(0, digits.length - decimals)}${tail}`;
}
