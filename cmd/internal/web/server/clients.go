package server

import (
	"context"
	"fmt"
	"maps"
	"math"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

const (
	// socketsOfAClient leaves room for a club behind one address.
	socketsOfAClient = 100
	// mostPending bounds the uploads that wait in memory, and the tables that slow requests hold open.
	mostPending = 32
	// forgetTime is long enough for every allowance to be whole again.
	forgetTime = time.Hour
)

// client is one address's allowances. A nil client has no limits.
type client struct {
	// tag stands for the address in the file. It is too short to give the address back.
	tag                           string
	files, requests, tables, talk *rate.Limiter
	// work counts milliseconds, and working lets one request at a time spend them.
	work                      *rate.Limiter
	working, sockets, pending chan struct{}
	seen                      time.Time
}

func newClient(address netip.Prefix) *client {
	return &client{
		tag:      store.Key([]byte(address.String()))[:6],
		files:    rate.NewLimiter(100, 3000),
		requests: rate.NewLimiter(30, 300),
		tables:   rate.NewLimiter(rate.Every(2*time.Minute), 30),
		talk:     rate.NewLimiter(rate.Every(2*time.Second), 30),
		work:     rate.NewLimiter(250, 20_000),
		working:  make(chan struct{}, 1),
		sockets:  make(chan struct{}, socketsOfAClient),
		pending:  make(chan struct{}, mostPending),
	}
}

// clients tells visitors apart by their addresses.
type clients struct {
	proxies []netip.Prefix

	mu    sync.Mutex
	known map[netip.Prefix]*client
	swept time.Time
}

// ParseProxy reads a proxy's address, or a range such as 10.0.0.0/8.
func ParseProxy(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		return address.Unmap().Prefix(address.Unmap().BitLen())
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, fmt.Errorf("%q is not an IP address such as 127.0.0.1, or a range such as 10.0.0.0/8", text)
	}
	return prefix, nil
}

// addressOf believes X-Forwarded-For only as far back as trusted proxies wrote it.
// Each adds its own visitor at the end, so what a stranger made up comes before that.
func (c *clients) addressOf(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !earlier.IsValid() || !slices.ContainsFunc(c.proxies, func(p netip.Prefix) bool { return p.Contains(address) }) {
			break
		}
		address = earlier
	}
	return address
}

func parseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

func (c *clients) of(r *http.Request) *client {
	address := c.addressOf(r)
	if address.IsLoopback() && len(c.proxies) == 0 {
		return nil
	}
	// One household has a whole /64 of IPv6.
	network, _ := address.Prefix(min(64, address.BitLen()))
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.swept) > time.Minute {
		maps.DeleteFunc(c.known, func(_ netip.Prefix, old *client) bool {
			return time.Since(old.seen) > forgetTime && len(old.sockets) == 0
		})
		c.swept = time.Now()
	}
	if c.known[network] == nil {
		c.known[network] = newClient(network)
	}
	c.known[network].seen = time.Now()
	return c.known[network]
}

type clientKey struct{}

func clientOf(ctx context.Context) *client {
	c, _ := ctx.Value(clientKey{}).(*client)
	return c
}

// limit counts requests, and tells the routes whose they are.
func (c *clients) limit(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if visitor := c.of(r); visitor != nil {
			allowance := visitor.files
			if strings.HasPrefix(r.URL.Path, "/api/") {
				allowance = visitor.requests
			}
			if err := spend(allowance, "requests"); err != nil {
				refuse(w, err)
				return
			}
			if r.Method == http.MethodPost {
				select {
				case visitor.pending <- struct{}{}:
					defer func() { <-visitor.pending }()
				default:
					w.Header().Set("Connection", "close") // or the refusal would wait for the body
					refuse(w, tooFast{"requests", 1})
					return
				}
			}
			r = r.WithContext(context.WithValue(r.Context(), clientKey{}, visitor))
		}
		next.ServeHTTP(w, r)
	})
}

// tooFast is the refusal of a client who has used an allowance up.
type tooFast struct {
	what    string
	seconds int
}

func (e tooFast) Error() string {
	return fmt.Sprintf("too many %s have come from your address; try again in %v", e.what, time.Duration(e.seconds)*time.Second)
}

func (e tooFast) Unwrap() error { return tables.ErrLimit }

func spend(allowance *rate.Limiter, what string) error {
	if allowance.Allow() {
		return nil
	}
	return tooFast{what, max(1, int(math.Ceil((1-allowance.Tokens())/float64(allowance.Limit()))))}
}

func (c *client) opener() tables.Opener {
	if c == nil {
		return tables.Opener{}
	}
	return tables.Opener{Client: c.tag, Admit: func() error { return spend(c.tables, "new tables") }}
}

func (c *client) mayTalk() error {
	if c == nil {
		return nil
	}
	return spend(c.talk, "messages")
}

// connect counts a socket until it is closed.
func (c *client) connect() (closed func(), err error) {
	if c == nil {
		return func() {}, nil
	}
	select {
	case c.sockets <- struct{}{}:
		return func() { <-c.sockets }, nil
	default:
		return nil, fmt.Errorf("%w: one address can have at most %d tables open", tables.ErrLimit, socketsOfAClient)
	}
}

// beginWork waits for the client's other work to end. The time that this took is paid afterwards, and may leave a debt.
func (c *client) beginWork(ctx context.Context) (end func(took time.Duration), err error) {
	if c == nil {
		return func(time.Duration) {}, nil
	}
	select {
	case c.working <- struct{}{}:
	case <-ctx.Done():
		return nil, errBusy
	}
	if err := spend(c.work, "long requests"); err != nil {
		<-c.working
		return nil, err
	}
	return func(took time.Duration) {
		c.work.ReserveN(time.Now(), min(int(took.Milliseconds()), c.work.Burst()))
		<-c.working
	}, nil
}
