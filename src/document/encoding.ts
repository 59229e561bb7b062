import { chardet } from "jschardet";
import { mistake } from "../base/mistake.ts";
import { FILE_LIMITS } from "./limits.ts";

/** Without ASCII among them, the plainest files would be judged by statistics, which are slow to load. */
const ENCODINGS = [
  "ascii",
  "utf-8",
  "utf-8-sig",
  "utf-16",
  "utf-16-le",
  "utf-16-be",
  "windows-1252",
];

/** The standard label of a file's encoding. The detector is large, so a page imports this on demand. */
export function encodingOf(file: string, bytes: Uint8Array): string {
  // jschardet's shorter `detect` cannot be told to look past the first 200,000 bytes.
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: FILE_LIMITS.bytes,
  });
  if (!encoding)
    throw mistake("file", `${file} could not be read as text`, {
      hint: 'Save it as UTF-8 with a byte-order mark, which a spreadsheet calls "CSV UTF-8".',
    });
  // It spells labels as Python does: utf-16-le, UTF-8-SIG.
  return encoding.replace(/-(?=[lb]e$)|-sig$/i, "");
}
