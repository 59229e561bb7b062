// The heavy work of the site, which runs in a worker: the same code as the command line's.

import { expose, proxy } from "comlink";
import { Mistake } from "../../base/mistake.ts";
import { countingJobs } from "./counting-jobs.ts";

/** Only counting comes with the worker, so that the calculator's first answer waits for nothing else. */
const GROUPS = {
  counting: async () => countingJobs,
  drawing: async () => (await import("./drawing-jobs.ts")).drawingJobs,
  making: async () => (await import("./make/jobs/index.ts")).makerJobs,
};

export type Jobs = { [Group in keyof typeof GROUPS]: Awaited<ReturnType<(typeof GROUPS)[Group]>> };

/** Comlink would send only the message of a `Mistake`, so its diagnostics are thrown in its place. */
function throwingDiagnostics(job: (...args: never[]) => Promise<unknown>): typeof job {
  return (...args) =>
    job(...args).catch((error) => {
      throw error instanceof Mistake ? error.diagnostics : error;
    });
}

expose(async (group: keyof Jobs) => {
  const jobs = Object.entries(await GROUPS[group]());
  return proxy(Object.fromEntries(jobs.map(([name, job]) => [name, throwingDiagnostics(job)])));
});
