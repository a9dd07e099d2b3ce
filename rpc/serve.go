package rpc

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/grimoire-engine/grimoire/rpc/internal/method"
)

const (
	longestLine = 64 << 20
	// A call that has run for patience is long enough to be worth cancelling.
	patience = 20 * time.Millisecond
	// mostAhead is how many lines may wait behind a long call. Their bytes have the bound of one line.
	mostAhead = 10_000
)

// Serve answers messages, one a line and in order, until the input ends. Only a failure to
// read or to write is an error. After such a failure one last read may still be waiting.
func (h *Host) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	input := &inbox{reader: bufio.NewReaderSize(in, 64<<10), cancelled: map[string]int{}}
	for {
		next := input.next()
		var reply []byte
		if next.tooLong {
			reply = failure(nil, &method.Error{Code: codeInvalid, Message: fmt.Sprintf("a line has at most %d bytes", longestLine)})
		} else if len(next.text) > 0 {
			answer := h.admit(ctx, next.text, input.cancelled)
			input.whileWatching(h.cancel, func() { reply = answer() })
		}
		if reply != nil {
			if _, err := out.Write(append(reply, '\n')); err != nil {
				return err
			}
		}
		if errors.Is(next.err, io.EOF) {
			return nil
		} else if next.err != nil {
			return next.err
		}
	}
}

type line struct {
	text    []byte
	tooLong bool
	err     error
	// cancels is the key of the id that it calls off. It is set only in a line that was read ahead.
	cancels string
}

// inbox reads lines when they are wanted, since a goroutine that passed each on would slow every
// call. Only during a long call does one read ahead, to find a "cancel".
type inbox struct {
	reader *bufio.Reader
	ahead  []line
	bytes  int // in ahead
	// cancelled counts the lines in ahead by the key that they cancel.
	cancelled map[string]int
	// pending brings the outcome of a read that has begun.
	pending chan line
	ended   bool
}

func (in *inbox) next() (next line) {
	switch {
	case len(in.ahead) > 0:
		next, in.ahead[0], in.ahead = in.ahead[0], line{}, in.ahead[1:]
		in.bytes -= len(next.text)
		if in.cancelled[next.cancels]--; in.cancelled[next.cancels] <= 0 {
			delete(in.cancelled, next.cancels)
		}
	case in.pending != nil:
		next, in.pending = <-in.pending, nil
	default:
		next = readLine(in.reader)
	}
	in.ended = in.ended || next.err != nil
	return next
}

func (in *inbox) whileWatching(cancel func(key string), call func()) {
	done, left := make(chan struct{}), make(chan struct{})
	watcher := time.AfterFunc(patience, func() {
		defer close(left)
		in.watch(cancel, done)
	})
	call()
	if close(done); !watcher.Stop() {
		<-left
	}
}

func (in *inbox) watch(cancel func(key string), done <-chan struct{}) {
	for {
		if in.pending == nil && !in.ended && len(in.ahead) < mostAhead && in.bytes < longestLine {
			in.pending = make(chan line, 1)
			go func(outcome chan<- line) { outcome <- readLine(in.reader) }(in.pending)
		}
		select {
		case <-done:
			return
		case next := <-in.pending:
			requests, isBatch, _ := parse(next.text)
			if next.cancels = cancels(requests, isBatch); next.cancels != "" {
				in.cancelled[next.cancels]++
				cancel(next.cancels)
			}
			in.ahead, in.bytes, in.pending, in.ended = append(in.ahead, next), in.bytes+len(next.text), nil, next.err != nil
		}
	}
}

// readLine reads past a line that is too long, without keeping it.
func readLine(reader *bufio.Reader) (l line) {
	for {
		part, err := reader.ReadSlice('\n')
		if l.tooLong = l.tooLong || len(l.text)+len(part) > longestLine; l.tooLong {
			l.text = nil
		} else {
			l.text = append(l.text, part...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			l.text, l.err = bytes.TrimSpace(bytes.TrimPrefix(l.text, []byte("\uFEFF"))), err
			return l
		}
	}
}
