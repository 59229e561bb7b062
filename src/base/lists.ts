/** An item that the caller knows to exist. */
export function at<T>(items: readonly T[], index: number): T {
  // Plain indexing is several times as fast as `Array.prototype.at`.
  const item = items[index < 0 ? items.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}

/** The whole numbers from `first` to `last`, both included. */
export function wholeNumbers(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** Every way to take one item from each list, the last list changing fastest. */
export function combinations<T>(lists: readonly (readonly T[])[]): T[][] {
  return lists.reduce<T[][]>(
    (rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])),
    [[]],
  );
}

type Memory<K, V> = Pick<Map<K, V>, "get" | "has"> & { set(key: K, value: V): unknown };

export function remember<K, V>(memory: Memory<K, V>, key: K, compute: () => V): V {
  const known = memory.get(key);
  if (known !== undefined || memory.has(key)) return known as V;
  const value = compute();
  memory.set(key, value);
  return value;
}

/** Makes something when it is first asked for, and keeps it. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** For inner loops, where d3's sum, which takes any iterable, is several times as slow. */
export function sumOf<T>(items: readonly T[], amount: (item: T, index: number) => number): number {
  let total = 0;
  for (let index = 0; index < items.length; index++) total += amount(items[index] as T, index);
  return total;
}

/** The same for the greatest of some lengths, which is 0 if there are none. */
export function longestOf<T>(
  items: readonly T[],
  length: (item: T, index: number) => number,
): number {
  let most = 0;
  for (let index = 0; index < items.length; index++)
    most = Math.max(most, length(items[index] as T, index));
  return most;
}

export function concatenated(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(sumOf(parts, ({ length }) => length));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}

export function extentOf(numbers: Iterable<number>): [least: number, most: number] {
  let [least, most] = [Infinity, -Infinity];
  for (const number of numbers) {
    if (number < least) least = number;
    if (number > most) most = number;
  }
  return [least, most];
}

/** The largest count from 0 to `most` that passes, where every smaller one passes too. */
export function largest(most: number, passes: (count: number) => boolean): number {
  // Counts double first, so that a small answer never costs a large try.
  let [good, bad] = [0, most + 1];
  while (bad - good > 1) {
    const tried = Math.min((good + bad) >> 1, Math.max(8, good * 2));
    if (passes(tried)) good = tried;
    else bad = tried;
  }
  return good;
}
