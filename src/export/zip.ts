import { zipSync } from "fflate";

/** A zip states local time, so this is the same in every time zone. */
const DATE = new Date(2000, 0, 1);

/** The same files always give the same bytes. */
export function zipOf(files: Iterable<[string, string | Uint8Array]>): Uint8Array {
  const entries = [...files].map(([name, content]) => [
    name,
    typeof content === "string" ? new TextEncoder().encode(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: DATE });
}
