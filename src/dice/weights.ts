/** A whole weight for each face or total that can come up: also a polynomial, by exponent. */
export type Weights = ReadonlyMap<number, bigint>;

/** Weights over a denominator. They add up to less than it if some throws were left uncounted. */
export interface Weighted {
  weights: Weights;
  denominator: bigint;
}

export function addTo(weights: Map<number, bigint>, key: number, weight: bigint): void {
  const sum = (weights.get(key) ?? 0n) + weight;
  if (sum) weights.set(key, sum);
  else weights.delete(key);
}

export function sumOf(weights: Iterable<bigint>): bigint {
  let sum = 0n;
  for (const weight of weights) sum += weight;
  return sum;
}

export function relabelled(weights: Weights, label: (key: number) => number): Weights {
  const result = new Map<number, bigint>();
  for (const [key, weight] of weights) addTo(result, label(key), weight);
  return result;
}

export function only(weights: Weights, wanted: (key: number) => boolean): Weights {
  return new Map([...weights].filter(([key]) => wanted(key)));
}

/** Adds up sets of weights, each times a factor. */
export function blend(...parts: [weights: Weights, factor: bigint][]): Weights {
  const result = new Map<number, bigint>();
  for (const [weights, factor] of parts) {
    for (const [key, weight] of weights) addTo(result, key, weight * factor);
  }
  return result;
}

export function extentOf(keys: Iterable<number>): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (const key of keys) {
    if (key < least) least = key;
    if (key > most) most = key;
  }
  return [least, most];
}

/** The ways to choose 0, 1, 2 and so on from `n`, up to `most`. */
export function binomials(n: number, most = n): bigint[] {
  const row = [1n];
  for (let k = 1, ways = 1n; k <= most; k++) {
    ways = (ways * BigInt(n - k + 1)) / BigInt(k);
    row.push(ways);
  }
  return row;
}

/** The ways for `dice` dice to share 0, 1, 2 and so on explosions, up to `most`. */
export function sharings(dice: number, most: number): bigint[] {
  return binomials(-dice, most).map((ways) => (ways < 0n ? -ways : ways));
}
