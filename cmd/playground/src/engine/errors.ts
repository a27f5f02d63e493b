/** Why a call has no result. A mistake in the user's program is none of these: it is a message in the result. */
export type Failure =
  /** Its signal was aborted, or stop() was called. */
  | "stopped"
  /** It has ignored its time limit, so its worker was ended. */
  | "time"
  | "memory"
  | "stack"
  | "crash"
  /** This browser cannot run the engine at all. */
  | "unavailable";

const sentences: Record<Failure, string> = {
  stopped: "Stopped.",
  time: "The run was ended at its time limit.",
  memory: "The run has used up the memory that the browser allows. Try a smaller instance.",
  stack: "The program is nested too deeply for the browser. The command line can go deeper.",
  crash: "The engine broke down on this program. The next run starts a new one.",
  unavailable: "The engine could not be started. It needs a browser with WebAssembly and workers.",
};

/** What a call rejects with. Its message is a sentence for the user, and the next call works. */
export class EngineError extends Error {
  override readonly name = "EngineError";
  readonly failure: Failure;

  constructor(failure: Failure, cause?: unknown) {
    super(sentences[failure], { cause });
    this.failure = failure;
  }
}

/** Tells a call that was given up on purpose from one that has failed. */
export function isStopped(error: unknown): boolean {
  return error instanceof EngineError && error.failure === "stopped";
}

/** Returns the error for a breakdown, from the last words of Go or of the browser. */
export function crashError(cause: string): EngineError {
  if (/out of memory|cannot allocate/i.test(cause)) return new EngineError("memory", cause);
  if (/call stack|too much recursion|stack overflow/i.test(cause)) return new EngineError("stack", cause);
  return new EngineError("crash", cause);
}
