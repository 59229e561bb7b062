// What a game's page does whether or not it has a look-up, which enlivens the charts of checks.

import { enliven } from "./charts.ts";
import "./extras.ts";
import { stickHeaders } from "./tables.ts";

stickHeaders(document);
for (const group of document.querySelectorAll<HTMLElement>("[data-chart-keys]")) {
  for (const figure of group.querySelectorAll(".figure:not([data-check])"))
    enliven(figure, group.dataset.chartKeys ?? "");
}
