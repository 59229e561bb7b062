import { say } from "../../../locale/say.ts";
import { enliven } from "../charts.ts";
import { pairsAt } from "./address.ts";
import type { LookUpState } from "./state.ts";

/** Picks out the look-up's cell in each table of its check, and its point in each chart. */
export function showLights(state: LookUpState): void {
  for (const figure of document.querySelectorAll<HTMLElement>(".figure[data-check]")) {
    const charts = enliven(figure, say(state.words, "alt.keys"));
    state.listen(() => {
      const { subject, settled } = state;
      if (figure.dataset.check !== subject.id) return;
      const pairs = settled ? pairsAt(subject, settled) : [];
      const matches = (at = ""): boolean => at.split(" ").every((pair) => pairs.includes(pair));
      for (const cell of figure.querySelectorAll<HTMLElement>("[data-at]"))
        cell.classList.toggle("marked", matches(cell.dataset.at));
      for (const chart of charts) chart.light(matches);
    });
  }
}
