import { say } from "../../../locale/say.ts";
import { enliven } from "../charts.ts";
import { pairsAt } from "./address.ts";
import type { LookUpState } from "./state.ts";

/** Picks out the look-up's cell in each table of its check, and its point in each chart. */
export function showLights(state: LookUpState): void {
  for (const figure of document.querySelectorAll<HTMLElement>(".figure[data-check]")) {
    const charts = enliven(figure, say(state.words, "alt.keys"));
    const cells = [...figure.querySelectorAll<HTMLElement>("[data-at]")].map(
      (cell) => [cell, cell.dataset.at?.split(" ") ?? []] as const,
    );
    state.listen(() => {
      const { subject, settled } = state;
      if (figure.dataset.check !== subject.id) return;
      const pairs = settled ? pairsAt(subject, settled) : [];
      const matches = (at: string[]): boolean => at.every((pair) => pairs.includes(pair));
      for (const cell of figure.querySelectorAll("[data-at].marked"))
        cell.classList.remove("marked");
      for (const [cell, at] of cells) if (matches(at)) cell.classList.add("marked");
      for (const chart of charts) chart.light((at) => matches(at.split(" ")));
    });
  }
}
