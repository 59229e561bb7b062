import { within } from "../../../../base/limits.ts";
import { mistake, unlessRefused } from "../../../../base/mistake.ts";
import { folded } from "../../../../base/names.ts";
import { FileEditor } from "../../../../document/edit/file-editor.ts";
import { inlined } from "../../../../document/edit/inline.ts";
import { picturesIn } from "../../../../document/edit/screen.ts";
import type { GameFile } from "../../../../document/game.ts";
import { FILE_LIMITS } from "../../../../document/limits.ts";
import { tidyText } from "../../../../document/tidy.ts";

type Files = Record<string, Uint8Array>;

/** A worker's own reader, which the DOM's types leave out. */
declare const FileReaderSync: new () => { readAsText(blob: Blob, encoding?: string): string };

/** A game file may have a slip to mend, but it has at least one of these lines. */
const TELLING_KEY = /^[\s{]*"?(name|rolls?|outcomes|inputs|checks|figures|screen)"?\s*:/im;

const notAGame = (name: string): Error =>
  mistake("file", `${name} is not a game file, so it was not opened`, {
    hint: "Choose a .yaml or .zip file that was saved from here. To use a picture or a table, add it to a panel.",
  });

/** What the user picked, as one text with its sheets written in, and its pictures. */
export async function opened(
  picked: Files,
): Promise<{ name: string; text: string; pictures: Files; unused: string[] }> {
  const names = Object.keys(picked);
  const first =
    names.find((name) => /\.(ya?ml|zip)$/i.test(name) && !/^look\./i.test(name)) ?? names[0] ?? "";
  const { [first]: own = new Uint8Array(), ...others } = picked;
  if (/\.(pdf|png|jpe?g|docx?|xlsx?)$/i.test(first)) throw notAGame(first);
  const { name, bytes, files } = /\.zip$/i.test(first)
    ? (await import("../../../../document/archive.ts")).unpackGame(first, own)
    : { name: first, bytes: own, files: others };
  const { encodingOf } = await import("../../../../document/encoding.ts").catch(() => {
    throw mistake("file", `${first} was not opened, as the reader of files could not be fetched`, {
      hint: "Go online and reload the page, or paste the file's text into the Text tab.",
    });
  });
  const textOf = (file: string, content: Uint8Array): string => {
    within(content.length, FILE_LIMITS.bytes, `${file} has too many bytes`);
    // iconv-lite needs Node's Buffer, and TextDecoder does not take UTF-16's byte order from its mark.
    return tidyText(
      new FileReaderSync().readAsText(
        new Blob([new Uint8Array(content)]),
        encodingOf(file, content),
      ),
    );
  };
  const written = textOf(name, bytes);
  if (!TELLING_KEY.test(written)) throw notAGame(first);

  const unused = new Set(Object.keys(files));
  const take = (wanted: string): Uint8Array | undefined => {
    const spellings = [wanted.replace(/^\.?\//, ""), wanted.replace(/.*\//, "")].map(folded);
    const found = spellings
      .map((each) => Object.keys(files).find((file) => folded(file) === each))
      .find(Boolean);
    unused.delete(found ?? "");
    return files[found ?? ""];
  };
  const open = (file: string): string => {
    const content = take(file);
    if (content) return textOf(file, content);
    throw mistake("file", `${file} was not among the files`);
  };
  const borrow = (file: string): GameFile => ({ id: file, file, text: open(file), open, borrow });
  // What cannot be written in stays a name, and is reported at its place.
  const text = unlessRefused(() => inlined({ text: written, open, borrow })) ?? written;
  const pictures = (unlessRefused(() => picturesIn(new FileEditor(text))) ?? []).flatMap(
    (picture) => {
      const content = take(picture);
      return content ? [[picture, content] as const] : [];
    },
  );
  return { name, text, pictures: Object.fromEntries(pictures), unused: [...unused] };
}
