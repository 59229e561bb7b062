import type { Advice } from "../../base/diagnostic.ts";

/** The ways out that someone in a browser has. None is a command to run. */
export const ADVICE: Advice = {
  inexact: "The dice calculator gives them within a bound.",
  "no-game": "Undo, or press “New game” to start one.",
};

export const NOT_LOADED = "This part of the site could not be loaded. Reload the page.";
