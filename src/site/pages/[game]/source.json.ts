import type { APIRoute } from "astro";

export const GET: APIRoute = ({ locals, params }) => {
  const { text, files } = locals.manifest.games.find(({ id }) => id === params.game) ?? {};
  return Response.json({ text, files });
};
