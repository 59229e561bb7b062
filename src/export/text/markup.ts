const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** For text and attributes in HTML and SVG. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

export type Attributes = Record<string, string | number | undefined>;

/** `content` is markup already. Numbers are lengths, and are cut to two places. */
export function element(name: string, attributes: Attributes, content?: string): string {
  let markup = `<${name}`;
  for (const key in attributes) {
    const value = attributes[key];
    if (value !== undefined)
      markup += ` ${key}="${typeof value === "number" ? Math.round(value * 100) / 100 : escapeMarkup(value)}"`;
  }
  return content === undefined ? `${markup}/>` : `${markup}>${content}</${name}>`;
}
