import type { APIRoute, GetStaticPaths } from "astro";
import { manifest } from "../../load.ts";

export const getStaticPaths: GetStaticPaths = () =>
  manifest.games.map(({ id, text, files }) => ({ params: { game: id }, props: { text, files } }));

export const GET: APIRoute = ({ props: { text, files } }) => Response.json({ text, files });
