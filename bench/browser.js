import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { hosting, QUIET } from "./host.js";
import { costOf, inScratch, judged, medians } from "./measure.js";

const RUNS = 15;
/** Chromium can slow a page but not its workers, so all runs at full speed and each time is multiplied. */
const SLOWED = 4;
const FRAME = 16.7;
const GAMES = ["three-bands", "decimal-skills"];

const repeated = async (way) => (await medians([way], RUNS))[0] * SLOWED;

/** From the start of a visit with nothing cached, to the first mean on the page. */
async function firstAnswer(open) {
  const page = await open("calculator/", () =>
    new MutationObserver(() => {
      if (document.querySelector("#readings li")) window.answeredAt ??= performance.now();
    }).observe(document, { childList: true, subtree: true }),
  );
  const time = await (await page.waitForFunction(() => window.answeredAt)).jsonValue();
  await page.context().close();
  return time;
}

/** From a tap on a stepper until the new answer is laid out. */
const lookUp = (page, round) =>
  page.getByRole("button", { name: round % 2 ? "Target −1" : "Target +1" }).evaluate((button) => {
    const answer = document.querySelector(".answer");
    const [before, start] = [answer.textContent, performance.now()];
    button.click();
    answer.getBoundingClientRect();
    if (answer.textContent === before) throw new Error("The answer did not change");
    return performance.now() - start;
  });

/** From a keystroke in a field until a new picture of a page has loaded. */
async function keystroke(page, field, key) {
  await page.locator("#status", { hasText: /^\d+ page/ }).waitFor();
  await page.evaluate(() => {
    window.waited = new Promise((done) => {
      const once = { capture: true, once: true };
      const shown = (start) => () => done(performance.now() - start);
      const pressed = ({ timeStamp }) =>
        document.querySelector("#pages").addEventListener("load", shown(timeStamp), once);
      addEventListener("keydown", pressed, once);
    });
  });
  await field.press(key);
  return page.evaluate(() => window.waited);
}

/** With a `rate`, Chromium slows the page, and the time is as it was measured. */
async function typing(open, game, rate = 1) {
  const page = await open(`make/?game=${game}`);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate });
  await page.getByRole("tab", { name: "Screen" }).click();
  const field = page.getByLabel("Panel 1, title");
  const time = await repeated((round) => keystroke(page, field, round % 2 ? "Backspace" : "s"));
  await page.context().close();
  return time / rate;
}

export function browserSuite() {
  console.log(`In Chromium, as on a processor ${SLOWED} times as slow.`);
  return inScratch(async (cwd) => {
    await costOf(["build", ...GAMES], cwd);
    const executablePath = `${execFileSync("which", ["chromium"])}`.trim();
    const browser = await chromium.launch({ executablePath, args: QUIET });
    return hosting(join(cwd, "dist"), async (site) => {
      const open = async (address, script = () => {}) => {
        const page = await browser.newPage({ serviceWorkers: "block" });
        await page.addInitScript(script);
        await page.goto(site + address);
        return page;
      };
      const game = await open("decimal-skills/");
      const met = [
        judged("A look-up", await repeated((round) => lookUp(game, round)), "ms", FRAME),
        judged("The calculator's first answer", await repeated(() => firstAnswer(open)), "ms"),
      ];
      for (const id of GAMES) {
        met.push(judged(`A keystroke, ${id}`, await typing(open, id), "ms", 300));
        judged("  with only the page slowed", await typing(open, id, SLOWED), "ms");
      }
      return met.every(Boolean);
    }).finally(() => browser.close());
  });
}
