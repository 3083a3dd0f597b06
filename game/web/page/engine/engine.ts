// The page's end of a worker.
import type { Outcome } from "./process";
import { sentencesOf } from "./wording";

export interface CaveFile {
  name: string;
  bytes: Uint8Array;
}

export interface Job {
  words: string[];
  file?: CaveFile;
  /** Run in the same instance of the engine as the last job, which is how a game goes on. */
  continues?: boolean;
}

export interface Result {
  output: string;
  remarks: string[];
}

/** What was asked cannot be done, and the message tells the user why. */
export class Refusal extends Error {}

/** Nobody wants the answer any more. */
export class Stopped extends Error {}

const script = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

export class Engine {
  private worker: Worker | undefined;
  private readonly waiting: {
    resolve: (outcome: Outcome) => void;
    reject: (why: Error) => void;
  }[] = [];

  async run(job: Job): Promise<Result> {
    const { status, output, errors } = await new Promise<Outcome>((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      (this.worker ??= this.startWorker()).postMessage(job);
    });
    const remarks = sentencesOf(errors);
    if (status !== 0) throw new Refusal(remarks.join(" "));
    return { output, remarks };
  }

  async ask<Answer>(job: Job): Promise<Answer> {
    return JSON.parse((await this.run(job)).output) as Answer;
  }

  /** Abandons any job that is running. */
  interrupt(): void {
    if (this.waiting.length > 0) this.stop();
  }

  stop(reason: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const { reject } of this.waiting.splice(0)) reject(reason);
  }

  private startWorker(): Worker {
    const worker = new Worker(script);
    worker.onmessage = (event: MessageEvent<Outcome>) => {
      if (worker === this.worker) this.waiting.shift()?.resolve(event.data);
    };
    worker.onerror = () => {
      this.stop(new Refusal("This browser, or the site, does not let the page start its engine."));
    };
    return worker;
  }
}
