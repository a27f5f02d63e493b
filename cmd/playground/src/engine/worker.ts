// A worker runs one instance of the Go program in ../../main.go, and passes messages on.
import "go:wasm_exec";
import type { FromWorker, ToWorker } from "./messages.ts";

type Call = (method: string, request: string, milliseconds: number) => void;

/** A run that asks for more bytes is ended, before the browser ends the whole page for it. */
const MAX_MEMORY = 1_000_000_000;

let call: Call | undefined;
/** What Go has printed, which it does only when it breaks down. */
let printed = "";

function post(message: FromWorker) {
  self.postMessage(message);
}

function crash(cause: unknown) {
  post({ kind: "crash", cause: printed || String(cause) });
}

async function start(module: WebAssembly.Module) {
  const host = {
    ready(goCall: Call) {
      call = goCall;
      post({ kind: "ready" });
    },
    progress: (json: string) => post({ kind: "progress", json }),
    result: (json: string) => post({ kind: "result", json }),
  };
  Object.assign(globalThis, { host });
  console.log = (line: string) => (printed += line + "\n"); // where wasm_exec.js sends Go's output
  const go = new Go();
  go.exit = crash;
  // Go calls this whenever its memory has grown, so no loop is too busy to be caught.
  const { gojs } = go.importObject;
  const noteGrowth = gojs["runtime.resetMemoryDataView"];
  gojs["runtime.resetMemoryDataView"] = (stackPointer) => {
    if ((instance.exports.mem as WebAssembly.Memory).buffer.byteLength > MAX_MEMORY) throw new Error("out of memory");
    noteGrowth(stackPointer);
  };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  await go.run(instance);
}

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "start") start(data.module).catch(crash);
  else call?.(data.method, data.request, data.milliseconds);
});

// A stack overflow is an exception in whatever has last resumed Go: a call, or one of its timers.
self.addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.message);
});
