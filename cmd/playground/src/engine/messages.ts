// What the client and a worker post to each other. Requests and results travel as the JSON
// of protocol.ts, which only the client and the Go code read.
import type { Methods } from "./protocol.ts";

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "call"; method: keyof Methods; request: string; milliseconds: number };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "progress" | "result"; json: string }
  /** The Go program has ended or broken down, and takes no further call. */
  | { kind: "crash"; cause: string };
