//go:build js && wasm

// Command grimoire-wasm is the runtime as WebAssembly. clients/js wraps it.
package main

import (
	"context"
	"fmt"
	"syscall/js"

	"github.com/grimoire-engine/grimoire/rpc"
)

// main hands a function to the callback "ready" of its global object. The
// function takes a JSON-RPC request as text, and returns the reply.
func main() {
	host := rpc.NewHost(rpc.Options{Print: func(file string, line int, text string) {
		js.Global().Get("console").Call("log", fmt.Sprintf("%s:%d: %s", file, line, text))
	}})
	js.Global().Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		return string(host.Call(context.Background(), []byte(args[0].String())))
	}))
	select {}
}
