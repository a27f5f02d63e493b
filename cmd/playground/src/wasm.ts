import loadDecoder, { decompress } from "brotli-dec-wasm/web";
import { toUint8Array } from "js-base64";

/** Unpacks and compiles the engine, which the build has put into the page. */
export async function compileEngine(): Promise<WebAssembly.Module> {
  await loadDecoder();
  const packed = toUint8Array(document.getElementById("engine")?.textContent ?? "");
  return WebAssembly.compile(decompress(packed) as Uint8Array<ArrayBuffer>);
}
