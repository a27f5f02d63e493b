/** Go's wasm_exec.js, which defines the global class Go. */
declare module "go:wasm_exec";

declare class Go {
  importObject: { gojs: { "runtime.resetMemoryDataView": (stackPointer: number) => void } };
  exit: (code: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
