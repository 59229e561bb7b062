import type { APIRoute } from "astro";

export const GET: APIRoute = () =>
  Response.json({
    name: "Halfstep: exact dice odds",
    short_name: "Halfstep",
    start_url: ".",
    scope: ".",
    display: "standalone",
    background_color: "#ffffff",
    theme_color: "#0e5a8c",
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  });
