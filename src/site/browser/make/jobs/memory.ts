import { remember } from "../../../../base/lists.ts";
import type { Recall } from "../../../../layout/page/panel.ts";

const standIns = new WeakMap<object, string>();
let lastNumber = 0;

const numbered = (): string => `${++lastNumber}`;

/** For parts that are too large to spell out each time. Only words are made anew from the same text. */
const STAND_INS = new Map<string, (part: object) => string>([
  ["words", JSON.stringify],
  ["picture", numbered],
  ["fonts", numbered],
  ["theme", numbered],
]);

const keyOf = (from: unknown): string =>
  JSON.stringify(from, (name, part) => {
    const standIn = part instanceof Object && STAND_INS.get(name);
    return standIn ? remember(standIns, part, () => standIn(part)) : part;
  });

/** Keeps what the last preview made, so that the next makes only what has changed. */
export class Memory {
  private kept = new Map<string, unknown>();

  /** What the work does not recall is forgotten, unless it fails. */
  async round<T>(work: (recall: Recall) => Promise<T>): Promise<T> {
    const [before, now] = [this.kept, new Map<string, unknown>()];
    const result = await work(<Made>(from: unknown, make: () => Made) => {
      const key = keyOf(from);
      return remember(now, key, () => (before.has(key) ? before.get(key) : make())) as Made;
    });
    this.kept = now;
    return result;
  }
}
