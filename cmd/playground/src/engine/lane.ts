// A lane runs calls one after the other in a worker, and replaces that when it must.
//
// A busy worker hears no message, and a page that is opened from disk can share no memory with
// it. So the only way to stop a call is to end its worker. Nothing is lost by that, since each
// request is whole.
import { crashError, EngineError } from "./errors.ts";
import type { FromWorker, ToWorker } from "./messages.ts";
import EngineWorker from "./worker.ts?worker&inline";

/** A call that nobody waits for may go on for so many milliseconds, about what a new worker costs. */
const patience = 250;
/** The engine keeps a time limit by itself, with what it has found. This much later its worker is ended. */
const grace = 3000;

/** A call, in the terms of the worker. Only the first of resolve and reject counts. */
export interface Job {
  call: Extract<ToWorker, { kind: "call" }>;
  progress(json: string): void;
  resolve(json: string): void;
  reject(error: EngineError): void;
}

export class Lane {
  readonly #module: Promise<WebAssembly.Module>;
  #worker: Worker | undefined;
  #isReady = false;
  #waiting: Job[] = [];
  #running: Job | undefined;
  /** Ends the worker, unless the running job ends first. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(module: Promise<WebAssembly.Module>) {
    this.#module = module;
  }

  add(job: Job) {
    this.#waiting.push(job);
    this.#advance();
  }

  /** Rejects a job at once, whether it waits or runs. */
  drop(job: Job) {
    job.reject(new EngineError("stopped"));
    this.#waiting = this.#waiting.filter((other) => other !== job);
    if (job === this.#running) this.#endAfter(patience, new EngineError("stopped"));
  }

  dropAll() {
    for (const job of [...this.#waiting, this.#running]) if (job) this.drop(job);
  }

  #advance() {
    if (this.#running || this.#waiting.length === 0) return;
    this.#worker ??= this.#start();
    const job = this.#isReady ? this.#waiting.shift() : undefined;
    if (!job) return;
    this.#running = job;
    if (job.call.milliseconds > 0) this.#endAfter(job.call.milliseconds + grace, new EngineError("time"));
    this.#worker.postMessage(job.call);
  }

  #start(): Worker {
    const worker = new EngineWorker();
    const ifCurrent = (action: () => void) => {
      if (worker === this.#worker) action();
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => ifCurrent(() => this.#hear(data));
    worker.onerror = (event) => ifCurrent(() => this.#end(new EngineError("crash", event.message)));
    this.#module
      .then((module) => worker.postMessage({ kind: "start", module } satisfies ToWorker))
      .catch((cause: unknown) => ifCurrent(() => this.#end(new EngineError("unavailable", cause))));
    return worker;
  }

  #hear(message: FromWorker) {
    switch (message.kind) {
      case "ready":
        this.#isReady = true;
        this.#advance();
        break;
      case "progress":
        this.#running?.progress(message.json);
        break;
      case "result":
        this.#running?.resolve(message.json);
        this.#next();
        break;
      case "crash":
        this.#end(crashError(message.cause));
        break;
    }
  }

  #next() {
    clearTimeout(this.#timer);
    this.#running = undefined;
    this.#advance();
  }

  #endAfter(milliseconds: number, error: EngineError) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#end(error), milliseconds);
  }

  /** Ends the worker. If it never got ready, the waiting jobs fail too, or it would be started for ever. */
  #end(error: EngineError) {
    const failed = this.#isReady ? [this.#running] : this.#waiting.splice(0);
    for (const job of failed) job?.reject(error);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isReady = false;
    this.#next();
  }
}
