//go:build js && wasm

// Playground is the engine of the page in this folder, as WebAssembly for a worker. It
// takes each call from the function that src/engine/worker.ts has put in the global
// "host", and hands the progress and the result back to that. All else is in
// internal/engine, which runs and is tested on any system.
package main

import (
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/gringo-lite/gringo-lite/cmd/playground/internal/engine"
)

const (
	// gcPercent lets a small run end before the first collection, which here has no core of its own.
	gcPercent = 800
	// memoryLimit makes collections frequent once memory matters, since WebAssembly never gives any back.
	memoryLimit = 512 << 20
)

func main() {
	debug.SetGCPercent(gcPercent)
	debug.SetMemoryLimit(memoryLimit)
	host := js.Global().Get("host")
	e := engine.New(func(progress []byte) { host.Call("progress", string(progress)) })
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		limit := time.Duration(args[2].Int()) * time.Millisecond
		go func() { // a function that JavaScript calls must not block
			result, err := e.Call(args[0].String(), []byte(args[1].String()), limit)
			if err != nil {
				panic(err) // the page and the engine are built together, so this is a bug
			}
			host.Call("result", string(result))
		}()
		return nil
	}))
	select {}
}
