import type { APIRoute } from "astro";
import { gameSchema } from "../../figures/schema.ts";

export const GET: APIRoute = () => Response.json(gameSchema());
