// Calls the engine of the built file directly, in a worker that the page has started.
import type { Page } from "@playwright/test";
import type { Method, Request, Result } from "../src/engine/client.ts";
import type { FromWorker, ToWorker } from "../src/engine/messages.ts";
import { test as base } from "./playground.ts";

/** Rejects if the engine breaks down. Without a time limit it has none. */
export type Call = <M extends Method>(method: M, request: Request<M>, milliseconds?: number) => Promise<Result<M>>;

type Spied = typeof globalThis & { firstWorker?: Worker };

function spyOnWorkers() {
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      (globalThis as Spied).firstWorker ??= this;
    }
  };
}

function post(page: Page, message: ToWorker): Promise<string> {
  return page.evaluate((message) => {
    const worker = (globalThis as Spied).firstWorker;
    if (!worker) throw new Error("the page has started no worker");
    return new Promise<string>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === "result") resolve(data.json);
        if (data.kind === "crash") reject(new Error(data.cause));
      };
      worker.postMessage(message);
    });
  }, message);
}

export const test = base.extend<{ call: Call }>({
  async call({ page, playground }, use) {
    await page.addInitScript(spyOnWorkers);
    await playground.open("ready.");
    await playground.atoms.waitFor();
    await playground.settled();
    await use(async (method, request, milliseconds = 0) => {
      const json = await post(page, { kind: "call", method, request: JSON.stringify(request), milliseconds });
      return JSON.parse(json) as Result<typeof method>;
    });
  },
});
