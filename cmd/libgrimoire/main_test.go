//go:build cgo

package main

import (
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

// through calls with C's strings, whose type a test cannot name. The reply is never freed.
func through[Host any, Char ~int8 | ~uint8](call func(Host, *Char) *Char, host Host, request string) string {
	reply := unsafe.Pointer(call(host, (*Char)(unsafe.Pointer(&append([]byte(request), 0)[0]))))
	length := 0
	for *(*byte)(unsafe.Add(reply, length)) != 0 {
		length++
	}
	return unsafe.String((*byte)(reply), length)
}

// cmd/internal/hosttest calls the built library from C and Python, where no race detector sees it.
func TestThreadsOpenShareAndCloseHosts(t *testing.T) {
	const load = `{"jsonrpc":"2.0","id":1,"method":"rules.load","params":{"game":"shazamm"}}`
	shared := grimoireOpenInGo()
	defer grimoireCloseInGo(shared)
	var fromShared string
	for _, replies := range testenv.Together(3, func(int) []string {
		own := grimoireOpenInGo()
		before := through(grimoireCallInGo, own, load)
		grimoireCloseInGo(own)
		return []string{before, through(grimoireCallInGo, own, load), through(grimoireCallInGo, shared, load)}
	}) {
		assert.Contains(t, replies[0], `"rules":1`)
		assert.Contains(t, replies[1], "that host is not open")
		fromShared += replies[2]
	}
	for _, handle := range []string{`"rules":1`, `"rules":2`, `"rules":3`} {
		assert.Contains(t, fromShared, handle)
	}
}
