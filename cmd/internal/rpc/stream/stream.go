// Package stream serves an rpc.Session as JSON-RPC 2.0, a message a line.
//
// jrpc2 reads and checks the messages. Its Server is not used: that runs calls in
// any order, drops those still waiting when the input ends, and reads lines of
// any length.
package stream

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/creachadair/jrpc2"

	"github.com/grimoire-engine/grimoire/cmd/internal/rpc"
)

// Bounds on one message.
const (
	LongestLine  = 64 << 20
	LongestBatch = 10_000
)

// Serve answers the messages in order, until the input ends. Only a failure to
// read or to write is an error.
func Serve(ctx context.Context, session *rpc.Session, in io.Reader, out io.Writer) error {
	lines := bufio.NewReaderSize(in, 64<<10)
	for {
		line, tooLong, readErr := readLine(lines)
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
		var reply []byte
		if tooLong {
			reply = refuse(jrpc2.InvalidRequest, fmt.Sprintf("a line has at most %d bytes", LongestLine))
		} else if len(line) > 0 {
			reply = answer(ctx, session, line)
		}
		if reply != nil {
			if _, err := out.Write(append(reply, '\n')); err != nil {
				return err
			}
		}
		if errors.Is(readErr, io.EOF) {
			return nil
		} else if readErr != nil {
			return readErr
		}
	}
}

// readLine reads past a line that is too long, without keeping it.
func readLine(lines *bufio.Reader) (line []byte, tooLong bool, err error) {
	for {
		part, err := lines.ReadSlice('\n')
		tooLong = tooLong || len(line)+len(part) > LongestLine
		if tooLong {
			line = nil
		} else {
			line = append(line, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, tooLong, err
		}
	}
}

// answer returns nil if the message holds only notifications.
func answer(ctx context.Context, session *rpc.Session, message []byte) []byte {
	if isHugeBatch(message) {
		return refuse(jrpc2.InvalidRequest, fmt.Sprintf("a batch has at most %d calls", LongestBatch))
	}
	requests, err := jrpc2.ParseRequests(message)
	switch {
	case err != nil:
		return refuse(jrpc2.ParseError, "the line is not JSON")
	case len(requests) == 0:
		return refuse(jrpc2.InvalidRequest, "the batch is empty")
	}
	var replies [][]byte
	for _, request := range requests {
		if reply := respond(ctx, session, request); reply != nil {
			replies = append(replies, reply)
		}
	}
	joined := bytes.Join(replies, []byte(","))
	switch {
	case replies == nil:
		return nil
	case requests[0].Batch:
		return fmt.Appendf(nil, "[%s]", joined)
	}
	return joined
}

// isHugeBatch counts before parsing, since each item of "[1,1,1..." would cost
// far more memory than its two bytes.
func isHugeBatch(message []byte) bool {
	if message[0] != '[' || len(message) < 2*LongestBatch {
		return false
	}
	decoder := json.NewDecoder(bytes.NewReader(message))
	_, err := decoder.Token()
	for count := 0; err == nil && decoder.More(); count++ {
		if count == LongestBatch {
			return true
		}
		err = decoder.Decode(new(json.RawMessage))
	}
	return false
}

func respond(ctx context.Context, session *rpc.Session, request *jrpc2.ParsedRequest) []byte {
	if request.Error != nil || request.Method == "" {
		// jrpc2 calls some of these parse errors, but the JSON itself was sound.
		fault := cmp.Or(request.Error, &jrpc2.Error{Message: "the request names no method"})
		return failure(request.ID, &rpc.Error{Code: int(jrpc2.InvalidRequest), Message: fault.Message})
	}
	result, err := session.Call(ctx, request.Method, request.Params)
	switch {
	case request.ID == "":
		return nil
	case err != nil:
		return failure(request.ID, err)
	}
	return response(request.ID, "result", result)
}

func refuse(code jrpc2.Code, message string) []byte {
	return failure("", &rpc.Error{Code: int(code), Message: message})
}

func failure(id string, err *rpc.Error) []byte {
	data, _ := json.Marshal(err) // it holds only plain data
	return response(id, "error", data)
}

func response(id, key string, value []byte) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,%q:%s}`, cmp.Or(id, "null"), key, value)
}
