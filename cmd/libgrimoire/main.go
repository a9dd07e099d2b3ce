// Command libgrimoire is Grimoire as a C library, whose header is grimoire.h. Build it with
//
//	go build -buildmode=c-shared -o libgrimoire.so ./cmd/libgrimoire
package main

// #include <stdint.h>
// #include <stdlib.h>
// static char *allocate(size_t size) { return calloc(size, 1); }
import "C"

import (
	"context"
	"fmt"
	"os"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/grimoire-engine/grimoire/rpc"
)

type openHost struct {
	*rpc.Host
	ctx   context.Context
	close context.CancelFunc
}

// A cgo.Handle would panic on a number that is stale or made up.
var (
	hosts    sync.Map
	lastHost atomic.Uintptr
)

//export grimoireOpenInGo
func grimoireOpenInGo() C.uintptr_t {
	ctx, stop := context.WithCancel(context.Background())
	toStderr := func(file string, line int, text string) { fmt.Fprintf(os.Stderr, "%s:%d: %q\n", file, line, text) }
	number := C.uintptr_t(lastHost.Add(1))
	hosts.Store(number, openHost{rpc.NewHost(rpc.Options{Print: toStderr}), ctx, stop})
	return number
}

//export grimoireCallInGo
func grimoireCallInGo(number C.uintptr_t, request *C.char) *C.char {
	reply := []byte(`{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":"that host is not open"}}`)
	if found, isOpen := hosts.Load(number); isOpen {
		host := found.(openHost)
		reply = host.Call(host.ctx, []byte(C.GoString(request)))
	}
	// C.CString would end the process if memory ran out.
	text := C.allocate(C.size_t(len(reply) + 1))
	if text != nil {
		copy(unsafe.Slice((*byte)(unsafe.Pointer(text)), len(reply)), reply)
	}
	return text
}

//export grimoireCloseInGo
func grimoireCloseInGo(number C.uintptr_t) {
	if found, isOpen := hosts.LoadAndDelete(number); isOpen {
		found.(openHost).close()
	}
}

func main() {}
