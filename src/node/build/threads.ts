import { once } from "node:events";
import { availableParallelism, totalmem } from "node:os";
import { Worker } from "node:worker_threads";
import { DiagnosticLog } from "../../base/diagnostic-log.ts";
import { mistakeOf } from "../../base/mistake.ts";
import { BUILD_WORKER } from "../package.ts";
import type { BuiltGame, DescribedGame } from "./cache.ts";
import type { Jobs, Reply, WorkerSettings } from "./worker.ts";

/** A machine with many cores and little memory gets fewer threads. */
const BYTES_FOR_A_THREAD = 1e9;

/** Newer Nodes would give each thread four times this, and be no faster for it. */
const resourceLimits = { maxYoungGenerationSizeMb: 48 };

async function ask<Job extends keyof Jobs>(
  worker: Worker,
  job: Job,
  file: string,
): Promise<Reply<Awaited<ReturnType<Jobs[Job]>>>> {
  worker.postMessage([job, file]);
  const [reply] = await once(worker, "message");
  return reply;
}

function answerIn<T>(reply: Reply<T>): T {
  if ("refusal" in reply) throw mistakeOf(reply.refusal);
  return reply.answer;
}

/** Builds games on every core. The main thread only waits, so it hears Ctrl-C at once. */
export class Threads {
  private readonly files: readonly string[];
  private readonly workers: Worker[];

  constructor(files: readonly string[], workerData: WorkerSettings) {
    const room = Math.max(1, Math.floor(totalmem() / BYTES_FOR_A_THREAD));
    const length = Math.min(files.length, availableParallelism(), room);
    this.files = files;
    this.workers = Array.from(
      { length },
      () => new Worker(BUILD_WORKER, { workerData, resourceLimits }),
    );
  }

  /**
   * Nothing is built until every game has been checked, and their mistakes are told together. If a
   * core is to spare, `meanwhile` gets the games while their figures and screens are being written.
   */
  async build(
    starting: (name: string) => void,
    meanwhile: (games: readonly DescribedGame[]) => void,
  ): Promise<BuiltGame[]> {
    const waiting = await this.checked();
    const [described, built]: [DescribedGame[], BuiltGame[]] = [[], []];
    const isCoreSpare = this.workers.length < availableParallelism();
    // A thread takes its own games first, which it has published already.
    const nextFor = (worker: Worker): (typeof waiting)[number] | undefined => {
      const own = waiting.findIndex((game) => game.worker === worker);
      return waiting.splice(own, 1)[0];
    };
    await this.onEach(async (worker) => {
      for (let game = nextFor(worker); game; game = nextFor(worker)) {
        starting(game.name);
        const own = answerIn(await ask(worker, "describe", game.file));
        const written = ask(worker, "write", game.file);
        described.push(own);
        if (isCoreSpare && described.length === this.files.length) meanwhile(described);
        built.push({ ...own, lines: answerIn(await written) });
      }
    });
    return built;
  }

  async stop(): Promise<void> {
    await this.onEach((worker) => worker.terminate());
  }

  private async checked(): Promise<{ file: string; name: string; worker: Worker }[]> {
    const replies: { file: string; reply: Reply<string>; worker: Worker }[] = [];
    // The threads share one iterator.
    const queue = this.files.entries();
    await this.onEach(async (worker) => {
      for (const [index, file] of queue)
        replies[index] = { file, worker, reply: await ask(worker, "check", file) };
    });
    const log = new DiagnosticLog();
    for (const { reply } of replies) if ("refusal" in reply) log.note(...reply.refusal);
    log.throwErrors();
    return replies.flatMap(({ reply, ...rest }) =>
      "answer" in reply ? { ...rest, name: reply.answer } : [],
    );
  }

  private onEach(work: (worker: Worker) => Promise<unknown>): Promise<unknown> {
    return Promise.all(this.workers.map(work));
  }
}
