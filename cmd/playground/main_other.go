//go:build !(js && wasm)

// Playground is the engine of the page in this folder. It runs only in a browser.
package main

import "log"

func main() {
	log.SetFlags(0)
	log.Fatal("the playground runs in a browser: build it in cmd/playground with npm ci && npm run build")
}
