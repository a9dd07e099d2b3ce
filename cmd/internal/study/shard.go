package study

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
)

// Shard is one of several equal shares of a run. The zero Shard is the whole.
type Shard struct {
	Index int64 `json:"index"`
	Of    int64 `json:"of"`
}

const mostShards = 1_000_000

// Set reads I/N.
func (s *Shard) Set(text string) error {
	index, of, _ := strings.Cut(text, "/")
	s.Index, _ = strconv.ParseInt(index, 10, 64)
	s.Of, _ = strconv.ParseInt(of, 10, 64)
	if !s.valid() {
		return fmt.Errorf("a shard is I/N, with I from 1 to N and N up to %d", mostShards)
	}
	return nil
}

func (s Shard) valid() bool { return 1 <= s.Index && s.Index <= s.Of && s.Of <= mostShards }

// Type names the flag's value.
func (s Shard) Type() string { return "I/N" }

func (s Shard) String() string {
	if s.Of == 0 {
		return ""
	}
	return fmt.Sprint(s.Index, "/", s.Of)
}

// Range gives the shard's first game, from 0, and the one after its last.
func (s Shard) Range(games int64) (first, end int64) {
	if s.Of == 0 {
		return 0, games
	}
	return games * (s.Index - 1) / s.Of, games * s.Index / s.Of
}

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
