/** One piece of work. Saved work and shared links both hold this, as version 1. */
export interface Draft {
  name: string;
  text: string;
  /** The panels to leave out, counted from 0. */
  omitted: number[];
  choices: Record<string, unknown>;
}

/** A draft, if this is one. It comes from storage or a link, so it may be anything. */
export function asDraft(data: unknown): Draft | undefined {
  const { version, name, text, omitted, choices } = Object(data);
  if (version !== 1 || typeof text !== "string") return undefined;
  return {
    name: typeof name === "string" ? name : "My game",
    text,
    omitted: Array.isArray(omitted) ? omitted.filter(Number.isInteger) : [],
    choices: Object(choices),
  };
}

export const serialised = (draft: Draft): string => JSON.stringify({ version: 1, ...draft });

// Sites under different paths of one host share its storage.
const PREFIX = `halfstep:${import.meta.env.BASE_URL}:`;
const DRAFT = `${PREFIX}draft:`;
const CURRENT = `${PREFIX}current`;

/** A browser can refuse storage altogether, or when it is full. */
function trying<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Each draft has a key of its own, so that one tab cannot wipe out another's game. */
export function storedDrafts(): Map<string, Draft> {
  const keys =
    trying(() => Object.keys(localStorage))?.filter((key) => key.startsWith(DRAFT)) ?? [];
  return new Map(
    keys.sort().flatMap((key): [string, Draft][] => {
      const draft = trying(() => asDraft(JSON.parse(localStorage.getItem(key) ?? "")));
      return draft ? [[key.slice(DRAFT.length), draft]] : [];
    }),
  );
}

/** Returns whether it was kept. */
export function store(id: string, draft: Draft): boolean {
  return !!trying(() => {
    localStorage.setItem(DRAFT + id, serialised(draft));
    return true;
  });
}

export const discard = (id: string): void => trying(() => localStorage.removeItem(DRAFT + id));

export const rememberCurrent = (id: string): void =>
  trying(() => localStorage.setItem(CURRENT, id));

export const lastCurrent = (): string | undefined =>
  trying(() => localStorage.getItem(CURRENT) ?? undefined);

/** Calls back when another tab saves or discards a draft. */
export function onStoredElsewhere(changed: (id: string) => void): void {
  addEventListener(
    "storage",
    ({ key }) => key?.startsWith(DRAFT) && changed(key.slice(DRAFT.length)),
  );
}
