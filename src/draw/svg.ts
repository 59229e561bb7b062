import type { Fonts } from "../layout/fonts.ts";
import { type Ink, type Node, type Paint, type Scene, short, type Text } from "../layout/scene.ts";
import { COLOURS } from "./theme.ts";

type Attributes = Record<string, string | number | undefined>;

/** The two renderings differ only in how they write colours and text. */
interface Rendering {
  colour(ink: Ink): string;
  text(node: Text): string;
}

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const WEIGHTS = { regular: undefined, semibold: 600, bold: 700 };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

function element(name: string, attributes: Attributes, content?: string): string {
  const list = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined
      ? []
      : ` ${key}="${typeof value === "number" ? short(value) : escaped(value)}"`,
  );
  return `<${name}${list.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

function paintOf({ fill, stroke, strokeWidth, dash }: Paint, { colour }: Rendering): Attributes {
  return {
    fill: fill ? colour(fill) : "none",
    stroke: stroke && colour(stroke),
    "stroke-width": stroke && strokeWidth,
    "stroke-linejoin": stroke && "round",
    "stroke-dasharray": dash?.map(short).join(" "),
  };
}

function render(nodes: readonly Node[], rendering: Rendering): string {
  const one = (node: Node): string => {
    switch (node.kind) {
      case "group": {
        const inner = render(node.children, rendering);
        const transform = `translate(${short(node.x)} ${short(node.y)})`;
        return inner && (node.x || node.y) ? element("g", { transform }, inner) : inner;
      }
      case "text":
        return rendering.text(node);
      case "path":
        return element("path", { d: node.data, ...paintOf(node, rendering) });
      case "rect": {
        const { x, y, width, height, radius } = node;
        return element("rect", { x, y, width, height, rx: radius, ...paintOf(node, rendering) });
      }
    }
  };
  return nodes.map(one).join("");
}

const COMMANDS: Record<string, string> = {
  moveTo: "M",
  lineTo: "L",
  quadraticCurveTo: "Q",
  bezierCurveTo: "C",
  closePath: "Z",
};

function outlineOf({ text, x, y, size, weight }: Text, fonts: Fonts): string {
  const face = fonts[weight];
  const unit = size / face.font.unitsPerEm;
  const pieces = face.glyphs(text).flatMap((glyph) =>
    glyph.path.commands.map(({ command, args }) => {
      const points = args.map((value, index) =>
        short(index % 2 ? y - glyph.y * size - value * unit : x + glyph.x * size + value * unit),
      );
      return `${COMMANDS[command]}${points.join(" ")}`;
    }),
  );
  return pieces.join("");
}

/** A file that looks the same in any program: outlines for text, plain colours, a physical size. */
export function portableSvg(
  scene: Scene,
  fonts: Fonts,
  words: { title: string; description: string },
): string {
  const { width, height } = scene;
  const body = render(scene.nodes, {
    colour: (ink) => COLOURS[ink],
    text: (node) => element("path", { d: outlineOf(node, fonts), fill: COLOURS[node.ink] }),
  });
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width: `${short(width)}pt`,
    height: `${short(height)}pt`,
    viewBox: `0 0 ${short(width)} ${short(height)}`,
  };
  const head =
    element("title", {}, escaped(words.title)) + element("desc", {}, escaped(words.description));
  return `${element("svg", attributes, head + element("rect", { width, height, fill: COLOURS.paper }) + body)}\n`;
}

/** For the site: live text, and colours that follow the page's theme. */
export function inlineSvg({ width, height, nodes }: Scene, description: string): string {
  const colour = (ink: Ink): string => `var(--${ink})`;
  const body = render(nodes, {
    colour,
    text: ({ x, y, text, size, weight, ink }) =>
      element(
        "text",
        { x, y, "font-size": size, "font-weight": WEIGHTS[weight], fill: colour(ink) },
        escaped(text),
      ),
  });
  return element(
    "svg",
    { viewBox: `0 0 ${short(width)} ${short(height)}`, role: "img", "aria-label": description },
    body,
  );
}
