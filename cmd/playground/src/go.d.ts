/** Go's wasm_exec.js, which the build takes from GOROOT. Importing it defines the global class Go. */
declare module "go:wasm_exec";
