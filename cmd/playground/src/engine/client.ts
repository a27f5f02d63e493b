// The page's way to the engine. protocol.ts says what can be asked:
//
//   const engine = new Engine(compileEngine());
//   const solved = await engine.call("solve", { program, options: {}, count: 10 }, { signal, onProgress });
//
// A result comes even for a bad program: see its messages. Only if the call is stopped or its
// worker breaks down is it rejected, with an EngineError. The next call works in either case.
import { EngineError } from "./errors.ts";
import { type Job, Lane } from "./lane.ts";
import type { Methods, Progress } from "./protocol.ts";

export { EngineError, isStopped } from "./errors.ts";

export type Method = keyof Methods;
export type Request<M extends Method> = Methods[M]["request"];
export type Result<M extends Method> = Methods[M]["result"];

export interface CallOptions {
  /** Stops the call. Abort it whenever its result is no longer wanted, so that later ones need not wait. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** The time limit, in place of the method's usual one. 0 is none. */
  seconds?: number;
}

/** Calls wait only for those of their own lane. Each lane has a worker, from its first call on. */
type LaneName = "typing" | "board" | "search" | "question";

/** A search gets as long as a student would watch it. The others should be over before anybody waits. */
const methods: Record<Method, { lane: LaneName; seconds: number }> = {
  check: { lane: "typing", seconds: 3 },
  graph: { lane: "typing", seconds: 10 },
  targets: { lane: "typing", seconds: 10 },
  puzzle: { lane: "board", seconds: 10 },
  readTable: { lane: "board", seconds: 10 },
  readRecords: { lane: "board", seconds: 10 },
  writeClues: { lane: "board", seconds: 10 },
  solve: { lane: "search", seconds: 60 },
  forced: { lane: "search", seconds: 20 },
  explain: { lane: "question", seconds: 60 },
  atoms: { lane: "question", seconds: 20 },
  compare: { lane: "question", seconds: 60 },
};

export class Engine {
  readonly #lanes: Record<LaneName, Lane>;

  constructor(module: Promise<WebAssembly.Module>) {
    this.#lanes = {
      typing: new Lane(module),
      board: new Lane(module),
      search: new Lane(module),
      question: new Lane(module),
    };
  }

  async call<M extends Method>(method: M, request: Request<M>, options: CallOptions = {}): Promise<Result<M>> {
    const { signal, onProgress, seconds = methods[method].seconds } = options;
    if (signal?.aborted) throw new EngineError("stopped");
    const lane = this.#lanes[methods[method].lane];
    const settled = new AbortController();
    try {
      const json = await new Promise<string>((resolve, reject) => {
        const job: Job = {
          call: { kind: "call", method, request: JSON.stringify(request), milliseconds: seconds * 1000 },
          progress(json) {
            if (!settled.signal.aborted) onProgress?.(JSON.parse(json) as Progress);
          },
          resolve,
          reject,
        };
        signal?.addEventListener("abort", () => lane.drop(job), { signal: settled.signal });
        lane.add(job);
      });
      return JSON.parse(json) as Result<M>;
    } finally {
      settled.abort();
    }
  }

  /** Stops all searches and questions, but not what runs as one types. */
  stop() {
    this.#lanes.search.dropAll();
    this.#lanes.question.dropAll();
  }
}
