//go:build js && wasm

// Command grimoire-wasm is the runtime as WebAssembly. clients/js wraps it.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"syscall/js"

	"github.com/grimoire-engine/grimoire/cmd/internal/rpc"
)

// main hands a function to the callback "ready" of its global object. The
// function takes a method's name and its parameters as JSON, and returns
// {"result": ...} or {"error": ...} as JSON.
func main() {
	session := rpc.NewSession()
	session.Print = func(file string, line int, text string) {
		js.Global().Get("console").Call("log", fmt.Sprintf("%s:%d: %s", file, line, text))
	}
	js.Global().Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := session.Call(context.Background(), args[0].String(), []byte(args[1].String()))
		if err != nil {
			data, _ := json.Marshal(err) // it holds only plain data
			return `{"error":` + string(data) + `}`
		}
		return `{"result":` + string(result) + `}`
	}))
	select {}
}
