// What the build takes from Go: the engine as WebAssembly, and the script that runs it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import type { Plugin } from "vite";

/** The folder of package.json, which is also the engine's Go package. */
export const root = join(import.meta.dirname, "..");

/** Runs the go command for the browser's platform, and returns its output. */
export function go(...args: string[]): string {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  return execFileSync("go", args, { cwd: root, env, encoding: "utf8" }).trim();
}

/** Returns the path of wasm_exec.js, which moved in Go 1.24. */
export function wasmExec(): string {
  const goroot = go("env", "GOROOT");
  const path = join(goroot, "lib/wasm/wasm_exec.js");
  return existsSync(path) ? path : join(goroot, "misc/wasm/wasm_exec.js");
}

/** With its largest window, Brotli needs a sixth less than gzip. A higher quality gains little and is slow. */
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };

/** Puts the engine into the page, compressed and in base64, for src/wasm.ts to unpack. */
export function embedEngine(): Plugin {
  return {
    name: "embed-engine",
    transformIndexHtml() {
      const folder = join(root, "node_modules/.cache");
      mkdirSync(folder, { recursive: true });
      const wasm = join(folder, "engine.wasm");
      go("build", "-trimpath", "-ldflags=-s -w", "-o", wasm, ".");
      const children = brotliCompressSync(readFileSync(wasm), { params }).toString("base64");
      const attrs = { id: "engine", type: "application/octet-stream" };
      return [{ tag: "script", attrs, children, injectTo: "body" }];
    },
  };
}
