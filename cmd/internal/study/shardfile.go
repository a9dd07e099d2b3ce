package study

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
)

// shardsIn yields the shards in a file's text, and stops at the first error.
func shardsIn(text []byte) iter.Seq2[*Study, error] {
	// Files that were joined end to end keep their byte order marks.
	const gap = " \t\n\uFEFF"
	return func(yield func(*Study, error) bool) {
		for {
			text = bytes.TrimLeft(text, gap)
			shard, size, err := firstShard(text)
			text = bytes.TrimLeft(text[size:], gap)
			if !yield(shard, err) || err != nil || len(text) == 0 {
				return
			}
		}
	}
}

// mostItems bounds the lists and objects of one shard, and what the lists hold. Two
// bytes of JSON can take hundreds in memory, so the size of a file is no bound.
const mostItems = 1_000_000

func firstShard(text []byte) (shard *Study, size int64, err error) {
	if items(text) > mostItems {
		return nil, 0, errors.New("it holds far more than any shard does")
	}
	var output struct{ Shard *Study }
	decoder := json.NewDecoder(bytes.NewReader(text))
	switch err := decoder.Decode(&output); {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return nil, 0, errors.New("it is empty or cut short, as when a shard is killed; run that shard again")
	case err != nil:
		return nil, 0, fmt.Errorf("it is not the --json output of a shard: %w", err)
	case output.Shard == nil:
		return nil, 0, errors.New("it is not a shard; make one with --shard I/N --json")
	}
	return output.Shard, decoder.InputOffset(), nil
}

// items counts the brackets that open, and the commas of lists, in the first JSON value.
func items(text []byte) (n int) {
	var open []byte
	for at, quoted := 0, false; at < len(text) && n <= mostItems; at++ {
		switch c := text[at]; {
		case quoted && c == '\\':
			at++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			open, n = append(open, c), n+1
		case c == ']' || c == '}':
			if len(open) <= 1 {
				return n
			}
			open = open[:len(open)-1]
		case c == ',' && len(open) > 0 && open[len(open)-1] == '[':
			n++
		}
	}
	return n
}
