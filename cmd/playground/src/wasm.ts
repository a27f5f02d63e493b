import { toUint8Array } from "js-base64";

/** Unpacks and compiles the engine, which the build has put into the page. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  const base64 = document.getElementById("engine")?.textContent ?? "";
  const packed = new Blob([toUint8Array(base64)]);
  const wasm = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
}
