// Package server is the web table's HTTP routes and their guards. It holds no game: live tables
// are a [tables.Hall]'s, and rules and pictures come from a [shelf.Shelf].
//
// A request passes guard.go, which turns other sites away, and clients.go, which counts it against
// its address. [New] lists the routes. Most are functions that return a value or an error, which
// reply.go turns into JSON and a status. Those that may take long run under work.go's limits.
//
//	lobby.go, tables.go, reach.go, qr.go    choosing a game, opening a table, passing its links on
//	seat.go, socket.go, playtest.go         what a link allows: moves, updates, chat and take-backs
//	records.go, study.go, playon.go         an uploaded file: its records, a position, a table from there
//	language.go                             the browser's language, and the page's words in it
package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/page"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/shelf"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
)

const (
	largestMove = 16 << 10
	// largestUpload has room for a file of 1 MB in base64.
	largestUpload = 1536 << 10
	mostSockets   = 2000
	// mostWorkers is how many requests may load rules or replay a record at once.
	mostWorkers = 2
	workTime    = 10 * time.Second
)

// Config is what a server serves, and under which names.
type Config struct {
	Shelf *shelf.Shelf
	Hall  *tables.Hall
	// URL is where visitors reach the server, if that is by a name other than localhost.
	URL *url.URL
	// Proxies are believed about their visitors' addresses. With none, loopback has no rate limits.
	Proxies []netip.Prefix
	// Language, if set, is spoken to every browser, whatever it asks for.
	Language string
	// Origins, if set, lists where other machines may reach the server; see [Origins].
	Origins func() []string
}

type server struct {
	Config
	workers chan struct{}
	sockets atomic.Int32
	recent  recentRecords
}

// New returns a server with the web table's routes and time limits.
func New(config Config) *http.Server {
	s := &server{Config: config, workers: make(chan struct{}, mostWorkers)}
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(page.Files()))
	mux.HandleFunc("GET /pictures/{path...}", s.picture)
	mux.Handle("GET /api/games", route(s.games))
	mux.Handle("GET /api/words", route(s.words))
	mux.Handle("POST /api/describe", s.work(s.describe))
	mux.Handle("POST /api/tables", s.work(s.create))
	mux.Handle("POST /api/tables/summary", route(s.summaries))
	mux.Handle("POST /api/tables/delete", route(s.delete))
	mux.Handle("POST /api/qr", s.work(qrCode))
	mux.Handle("POST /api/records", s.work(s.records))
	mux.Handle("POST /api/study", s.work(s.study))
	mux.HandleFunc("GET /api/seat/updates", s.updates)
	mux.Handle("POST /api/seat/move", s.seated(move))
	mux.Handle("POST /api/seat/check", s.seated(check))
	mux.Handle("GET /api/seat/record", s.seated(download))
	mux.Handle("POST /api/seat/chat", s.seated(talk(chat)))
	mux.Handle("GET /api/seat/remarks", s.seated(s.notebook))
	mux.Handle("POST /api/seat/remarks", s.seated(talk(remark)))
	mux.Handle("POST /api/seat/rating", s.seated(talk(rateGame)))
	mux.Handle("POST /api/seat/takeback", s.seated(s.takeBack))
	mux.Handle("POST /api/seat/consent", s.seated(consent))
	mux.Handle("POST /api/seat/rematch", s.seated(s.rematch))
	visitors := &clients{proxies: config.Proxies, known: map[netip.Prefix]*client{}}
	return &http.Server{
		Handler:           s.guard(visitors.limit(mux)),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      90 * time.Second,
		IdleTimeout:       time.Minute,
		MaxHeaderBytes:    32 << 10,
	}
}

func (s *server) picture(w http.ResponseWriter, r *http.Request) {
	data, mediaType, err := s.Shelf.Picture(r.PathValue("path"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", mediaType)
	w.Header().Set("Cache-Control", "max-age=10")
	// An SVG that is opened by itself must not run as our page.
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox")
	_, _ = w.Write(data)
}
