package page_test

import (
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// line is a slow connection to a site, which can be cut.
type line struct {
	URL   string
	delay atomic.Int64 // each way
	gate  sync.RWMutex

	mu    sync.Mutex
	isCut bool
	open  []net.Conn
}

func newLine(t *testing.T, site string) *line {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	l := &line{URL: "http://" + listener.Addr().String()}
	t.Cleanup(func() {
		_ = listener.Close()
		l.cut(true)
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			l.connect(near, strings.TrimPrefix(site, "http://"))
		}
	}()
	return l
}

func (l *line) lag(roundTrip time.Duration) { l.delay.Store(int64(roundTrip / 2)) }

// meanwhile lets nothing through until some steps are done, however slow the machine is.
func (l *line) meanwhile(steps func()) {
	l.gate.Lock()
	defer l.gate.Unlock()
	steps()
}

func (l *line) cut(isCut bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.open {
		_ = conn.Close()
	}
	l.isCut, l.open = isCut, nil
}

func (l *line) connect(near net.Conn, address string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.isCut {
		if far, err := net.Dial("tcp", address); err == nil {
			l.open = append(l.open, near, far)
			go l.carry(far, near)
			go l.carry(near, far)
			return
		}
	}
	_ = near.Close()
}

func (l *line) carry(to io.WriteCloser, from io.Reader) {
	defer func() { _ = to.Close() }()
	for buffer := make([]byte, 1<<18); ; {
		n, err := from.Read(buffer)
		time.Sleep(time.Duration(l.delay.Load()))
		l.gate.RLock()
		_, writeErr := to.Write(buffer[:n])
		l.gate.RUnlock()
		if err != nil || writeErr != nil {
			return
		}
	}
}
