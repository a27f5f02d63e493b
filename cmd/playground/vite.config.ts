import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { embedEngine, wasmExec } from "./build/go.ts";
import { embedLicences } from "./build/licences.ts";
import { sealPage } from "./build/page.ts";

export default defineConfig({
  plugins: [embedEngine(), embedLicences(), viteSingleFile(), sealPage()],
  resolve: { alias: { "go:wasm_exec": wasmExec() } },
  optimizeDeps: { exclude: ["brotli-dec-wasm"] }, // it finds its .wasm file beside its own
  build: { modulePreload: false, reportCompressedSize: false, rolldownOptions: { checks: { bundlerTimings: false } } },
});
