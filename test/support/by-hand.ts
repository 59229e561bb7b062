// The two table procedures, played out die by die. Nothing here uses the engine.

export type Ratio = [top: number, bottom: number];

export function* throwsOf(count: number, sides = 6): Generator<number[]> {
  for (let code = 0; code < sides ** count; code++) {
    yield Array.from({ length: count }, (_, die) => (Math.floor(code / sides ** die) % sides) + 1);
  }
}

export const total = (dice: number[]) => dice.reduce((sum, die) => sum + die, 0);

export function fraction([top, bottom]: Ratio): string {
  let [a, b] = [top, bottom];
  while (b) [a, b] = [b, a % b];
  return bottom === a ? `${top / a}` : `${top / a}/${bottom / a}`;
}

export function percent([top, bottom]: Ratio, places = 1): string {
  const scale = 10 ** places;
  return (Math.floor((200 * scale * top + bottom) / (2 * bottom)) / scale).toFixed(places);
}

/** Over hits, under misses, and a tie hits if the d10, read 0–9, is at least the decimal. */
export function shotHits(tenths: number, roll: number, d10: number): boolean {
  const whole = Math.floor(tenths / 10);
  return roll === whole ? d10 >= tenths % 10 : roll > whole;
}

export function decimalHit(tenths: number): Ratio {
  let hits = 0;
  for (const dice of throwsOf(2)) {
    for (let d10 = 0; d10 <= 9; d10++) hits += Number(shotHits(tenths, total(dice), d10));
  }
  return [hits, 360];
}

const ladders = new Map<number, { counts: number[]; throws: number }>();

/** Throws the white dice, and at an odd level the green and red ones, all at once. */
function ladderTotals(level: number) {
  const white = 3 + Math.floor(Math.abs(level) / 2);
  const odd = level % 2 !== 0;
  const counts = Array(19).fill(0);
  for (const dice of throwsOf(white + (odd ? 2 : 0))) {
    const [green, red] = dice.slice(white);
    const pool = [...dice.slice(0, white), ...(odd && red >= 4 ? [green] : [])].sort(
      (a, b) => a - b,
    );
    counts[total(level > 0 ? pool.slice(-3) : pool.slice(0, 3))] += 1;
  }
  return { counts, throws: total(counts) };
}

export function ladderChance(level: number, wanted: (total: number) => boolean): Ratio {
  if (!ladders.has(level)) ladders.set(level, ladderTotals(level));
  const { counts, throws } = ladders.get(level);
  return [total(counts.filter((_, sum) => wanted(sum))), throws];
}

export function ladderOutcome(sum: number, stat: number): string {
  if (sum <= 5) return "Automatic success";
  if (sum >= 16) return "Automatic failure";
  return sum <= stat ? "Success" : "Failure";
}

export const ladderSuccess = (level: number, stat: number) =>
  ladderChance(level, (sum) => /success/i.test(ladderOutcome(sum, stat)));

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const signed = (value: number) => (value > 0 ? `+${value}` : `${value}`.replace("-", "−"));
