package rpc

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/grimoire-engine/grimoire/rpc/internal/method"
)

// The envelope is read here and not by a library, since those that we tried refuse
// what real clients send: members that they do not know, and a null id.

const (
	codeUnparsed = -32700
	codeInvalid  = -32600

	longestBatch = 10_000
)

type request struct {
	// id is as the client wrote it, and nil for a notification.
	id     []byte
	method string
	params []byte
	// fault says why it is no request.
	fault string
}

func parse(message []byte) (requests []request, isBatch bool, refusal *method.Error) {
	message = bytes.TrimSpace(bytes.TrimPrefix(message, []byte("\uFEFF")))
	// The usual message is one object, which decoding checks well enough.
	if only := (members{}); bytes.HasPrefix(message, []byte("{")) && json.Unmarshal(message, &only) == nil {
		return []request{only.request()}, false, nil
	}
	if !json.Valid(message) {
		return nil, false, &method.Error{Code: codeUnparsed, Message: "the message is not JSON"}
	}
	if message[0] != '[' {
		return []request{parseRequest(message)}, false, nil
	}
	// Item by item, since each of "[1,1,1..." costs far more memory than its two bytes.
	decoder := json.NewDecoder(bytes.NewReader(message))
	for _, _ = decoder.Token(); decoder.More(); {
		if len(requests) == longestBatch {
			return nil, true, &method.Error{Code: codeInvalid, Message: fmt.Sprintf("a batch has at most %d calls", longestBatch)}
		}
		var item json.RawMessage
		_ = decoder.Decode(&item) // it is valid
		requests = append(requests, parseRequest(item))
	}
	if requests == nil {
		return nil, true, &method.Error{Code: codeInvalid, Message: "the batch is empty"}
	}
	return requests, true, nil
}

func parseRequest(text []byte) request {
	var m members
	if text[0] != '{' || json.Unmarshal(text, &m) != nil {
		return request{fault: "a request is an object"}
	}
	return m.request()
}

// members are those of a request's object, as they were written.
type members struct{ JSONRPC, ID, Method, Params json.RawMessage }

func (m *members) request() request {
	if m.ID != nil && bytes.ContainsAny(m.ID[:1], "{[tf") {
		return request{fault: `"id" is text, a number or null`}
	}
	r := request{id: m.ID, params: m.Params}
	switch {
	case string(m.JSONRPC) != `"2.0"`:
		r.fault = `a request has "jsonrpc": "2.0"`
	case json.Unmarshal(m.Method, &r.method) != nil || r.method == "":
		r.fault = "the request names no method"
	case r.params == nil || r.params[0] == '{':
	case r.params[0] == 'n' || r.params[0] == '[' && len(bytes.TrimSpace(r.params[1:])) == 1:
		r.params = nil
	case r.params[0] != '[':
		r.fault = "parameters are given by name, in an object"
	}
	return r
}

// cancels gives the key of the id that a message calls off, if that is all that it does, or else "".
func cancels(requests []request, isBatch bool) string {
	if isBatch || len(requests) != 1 || requests[0].fault != "" || requests[0].method != "cancel" {
		return ""
	}
	var params struct{ ID json.RawMessage }
	_ = json.Unmarshal(requests[0].params, &params) // the method says what is wrong with them
	return keyOf(params.ID)
}

// keyOf is the same for the ids 7 and 7.0.
func keyOf(id []byte) string { return string(method.WholeNumbers(id)) }

func (r request) reply(result json.RawMessage, err *method.Error) []byte {
	switch {
	case r.id == nil:
		return nil
	case err != nil:
		return failure(r.id, err)
	}
	return response(r.id, "result", result)
}

func failure(id []byte, err *method.Error) []byte {
	data, _ := json.Marshal(err) // it holds only plain data
	return response(id, "error", data)
}

func response(id []byte, key string, value []byte) []byte {
	if id == nil {
		id = []byte("null")
	}
	// A value may be megabytes, so it is copied once, with room for the end of its line.
	head := fmt.Appendf(make([]byte, 0, len(id)+len(value)+40), `{"jsonrpc":"2.0","id":%s,%q:`, id, key)
	return append(append(head, value...), '}')
}
