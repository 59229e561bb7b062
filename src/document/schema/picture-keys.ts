import { warning } from "../../base/diagnostic.ts";
import type { NamedPicture, Picture } from "../../base/picture.ts";
import { optional, required } from "./record.ts";
import { refined, TEXT, wholeNumber } from "./shape.ts";

/** A pale patch, which keeps a picture's place so that the rest of a screen can still be made. */
function standIn(name: string): Picture {
  const pixels = Uint8Array.from({ length: 3 * 2 * 4 }, (_, index) => (index % 4 < 3 ? 225 : 255));
  return { name, format: "png", width: 3, height: 2, pixels };
}

const PICTURE = refined(TEXT, (name, place, { openPicture, log }): NamedPicture => {
  if (openPicture) return { picture: openPicture(name), place };
  const message = `The picture ${name} cannot be opened from here, so a grey patch stands in its place`;
  const hint = "To print it, open the game together with its picture.";
  log.note(warning("file", message, { place, hint }));
  return { picture: standIn(name), place };
});

export const PICTURE_KEYS = {
  picture: required("The name of a PNG or JPEG file in the game file's folder.", PICTURE),
  alt: required("What it shows, for a reader who cannot see it.", TEXT),
};

/** For a picture that fills the players' side. */
export const ART_KEYS = {
  ...PICTURE_KEYS,
  panels: optional(
    "How many pages to cut it over. The default is one for each of the GM's panels, up to 4.",
    wholeNumber(1, 8),
  ),
};
