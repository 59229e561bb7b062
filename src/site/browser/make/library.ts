import { find, make } from "../dom.ts";
import {
  type Draft,
  discard,
  lastCurrent,
  rememberCurrent,
  store,
  storedDrafts,
} from "./drafts.ts";

const BUNDLED: { id: string; name: string; text: string }[] = JSON.parse(
  find(".maker").dataset.games ?? "[]",
);

/** The site's games and the user's own, and which one is open. */
export class Library {
  private readonly select = find<HTMLSelectElement>("#game");
  /** Kept here too, for a browser that refuses storage. */
  private drafts = storedDrafts();
  id = "";

  get draft(): Draft {
    const { name = "", text = "" } = BUNDLED.find(({ id }) => id === this.id) ?? {};
    return this.drafts.get(this.id) ?? { name, text, omitted: [], choices: {} };
  }

  /** A name for the files that are made from it. */
  get stem(): string {
    return (
      this.draft.name
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .replace(/^-|-$/g, "")
        .slice(0, 60) || "game"
    );
  }

  open(wanted: string | null | undefined): void {
    const known = [...new Set([...BUNDLED.map(({ id }) => id), ...this.drafts.keys()])];
    this.id = [wanted, lastCurrent(), ...known].find((id) => id && known.includes(id)) ?? "";
    rememberCurrent(this.id);
    const numberOf = (id: string): number =>
      [...this.drafts].filter(
        ([other, { name }]) =>
          other.startsWith("_") && other <= id && name === this.drafts.get(id)?.name,
      ).length;
    const nameOf = (id: string): string =>
      BUNDLED.find((game) => game.id === id)?.name ??
      `${this.drafts.get(id)?.name} (yours${numberOf(id) > 1 ? `, ${numberOf(id)}` : ""})`;
    this.select.replaceChildren(
      ...known.map((id) => make("option", { value: id, selected: id === this.id }, nameOf(id))),
    );
  }

  /** Returns whether the browser kept it. */
  save(change: Partial<Draft>): boolean {
    const draft = { ...this.draft, ...change };
    this.drafts.set(this.id, draft);
    return store(this.id, draft);
  }

  rename(name: string): void {
    if (name === this.draft.name) return;
    this.save({ name });
    this.open(this.id);
  }

  /** A file or a link gets a place of its own, so that it never replaces work in progress. */
  adopt(draft: Draft): void {
    const twin = [...this.drafts].find(
      ([id, { text }]) => id.startsWith("_") && text === draft.text,
    );
    this.id = twin?.[0] ?? `_${Date.now()}`;
    this.save(draft);
    this.open(this.id);
  }

  discard(): void {
    discard(this.id);
    this.drafts.delete(this.id);
    this.open(this.id);
  }

  reload(): void {
    this.drafts = storedDrafts();
    this.open(this.id);
  }
}
