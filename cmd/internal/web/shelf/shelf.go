// Package shelf is the games that the web table offers. All that visitors ask of the designer's
// folders goes through it. It writes nothing, and the only files that they can name are pictures.
//
// A reading (shelf.go) is the folders between two edits, with the lobby's list of games. Under
// --watch each call looks for an edit, by the sizes and times of the designer's files (files.go).
// Say that a variant now makes a built-in file fail. The new reading lists that game again, tries
// each of its variants (faults.go), and takes the entries out of the failing one in turn until
// the error goes. That entry's line is the one that the designer is shown (blame.go).
//
// load.go, languages.go and pictures.go answer visitors from the latest reading.
package shelf

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
)

// Shelf is a library that may follow edits. It is safe between goroutines.
type Shelf struct {
	folders []fs.FS
	watch   bool

	mu     sync.Mutex
	latest *reading
}

// reading is the folders as they were between two edits.
type reading struct {
	inspector
	revision     int
	games        []Game
	languages    []string
	translations translations
}

// Game is a game as the lobby lists it.
type Game struct {
	ID         string                `json:"id"`
	Title      string                `json:"title"`
	About      string                `json:"about,omitempty"`
	MinPlayers int                   `json:"minPlayers"`
	MaxPlayers int                   `json:"maxPlayers"`
	Variants   []runtime.VariantInfo `json:"variants,omitempty"`
	// Icons are some of its components', for its box.
	Icons []string `json:"icons,omitempty"`
	// Faults holds the mistake in the game, or else one for each variant that has any. Error is the first.
	Faults []Fault `json:"faults,omitempty"`
	Error  string  `json:"error,omitempty"`

	// plain is its rules with no variant, or nil if they do not load.
	plain *runtime.Rules
}

// New reads the games of some folders. With watch, it reads them again after an edit.
func New(folders []fs.FS, watch bool) *Shelf {
	s := &Shelf{folders: folders, watch: watch}
	s.current()
	return s
}

// Watches reports whether edits are followed.
func (s *Shelf) Watches() bool { return s.watch }

// Games lists the games. The caller must not change them.
func (s *Shelf) Games() []Game { return s.current().games }

// Revision grows with each edit that is followed.
func (s *Shelf) Revision() int { return s.current().revision }

func (s *Shelf) current() *reading {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.latest
	if old != nil && !s.watch {
		return old
	}
	files := findOwnFiles(s.folders)
	if old != nil && slices.EqualFunc(files, old.files, ownFile.isSame) {
		return old
	}
	now := &reading{inspector: inspector{folders: s.folders, library: runtime.NewLibrary(s.folders...), files: files, plays: s.watch, passed: map[string]bool{}}}
	if old != nil {
		now.revision, now.passed = old.revision+1, old.passed
	}
	for _, id := range now.library.Games() {
		game, isKept := old.unchanged(id, files)
		if !isKept {
			game = now.list(id)
		}
		now.games = append(now.games, game)
		if game.plain != nil {
			now.languages = append(now.languages, now.library.Languages(game.plain)...)
		}
	}
	now.games, s.latest = append(now.games, now.strays()...), now
	return now
}

// unchanged gives a game as it was listed, if only other games' content has been edited since.
func (r *reading) unchanged(id string, files ownFiles) (game Game, isKept bool) {
	if r == nil {
		return game, false
	}
	isOthers := func(f ownFile) bool {
		return slices.ContainsFunc(r.games, func(other Game) bool { return other.ID != id && strings.HasPrefix(f.path, "content/"+other.ID+"/") })
	}
	at := slices.IndexFunc(r.games, func(g Game) bool { return g.ID == id })
	if at < 0 || !slices.EqualFunc(slices.DeleteFunc(slices.Clone(files), isOthers), slices.DeleteFunc(slices.Clone(r.files), isOthers), ownFile.isSame) {
		return game, false
	}
	return r.games[at], true
}

func broken(id, message string) Game {
	return Game{ID: id, Title: id, Faults: []Fault{{Message: message}}, Error: message}
}

func (r *reading) list(id string) Game {
	const mostIcons = 3
	rules, err := r.library.Load(runtime.Setup{Game: id})
	if err != nil {
		message, _ := r.files.locate(err)
		return broken(id, message)
	}
	about := rules.Describe()
	game := Game{ID: id, Title: about.Title, About: about.About, MinPlayers: about.MinPlayers, MaxPlayers: about.MaxPlayers, plain: rules}
	game.Variants, _ = r.library.Variants(id) // faults names each one that cannot be read
	game.Faults = r.faults(id, game.Variants)
	if game.Faults != nil {
		game.Error = game.Faults[0].Message
	}
	for _, components := range about.Components {
		for _, component := range components.Components {
			if icon := component.Look.Icon; icon != "" && len(game.Icons) < mostIcons && !slices.Contains(game.Icons, icon) {
				game.Icons = append(game.Icons, icon)
			}
		}
	}
	return game
}
