import type { Ink } from "../layout/scene.ts";

/** Six-digit hex, the one spelling of colour that every program reads alike. */
export const COLOURS: Record<Ink, string> = {
  text: "#16191d",
  muted: "#565e68",
  quiet: "#9aa1a9",
  hairline: "#cfd4da",
  paper: "#ffffff",
  accent: "#0e5a8c",
  warm: "#bf4712",
  tint1: "#e3eef6",
  tint2: "#c9deed",
  tint3: "#accde4",
  green: "#1e7a46",
  red: "#b3261e",
};
