// Package shelf is the games that the web table offers. All that visitors ask of
// the designer's folders goes through it, and it opens no file that they name.
package shelf

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

const largestPicture = 8 << 20

var pictureTypes = map[string]string{
	".png": "image/png", ".jpg": "image/jpeg", ".jpeg": "image/jpeg", ".gif": "image/gif",
	".webp": "image/webp", ".avif": "image/avif", ".svg": "image/svg+xml",
}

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
	game := Game{ID: id, Title: about.Title, About: about.About, MinPlayers: about.MinPlayers, MaxPlayers: about.MaxPlayers}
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

// Choice is what a visitor may choose of a [runtime.Setup].
type Choice struct {
	Game     string            `json:"game"`
	Variants []string          `json:"variants"`
	Options  map[string]string `json:"options"`
	Players  []string          `json:"players"`
}

// Load loads the rules that a visitor chose.
func (s *Shelf) Load(choice Choice) (*runtime.Rules, error) {
	now := s.current()
	if err := refuseFiles(choice.Variants); err != nil {
		return nil, err
	}
	rules, err := now.library.Load(runtime.Setup{Game: choice.Game, Variants: choice.Variants, Options: choice.Options, Players: choice.Players})
	if _, inFile := errors.AsType[*runtime.FileError](err); inFile {
		return nil, cmp.Or(now.knownFault(choice), err)
	}
	return rules, err
}

// knownFault is the mistake in one of the chosen variants, as it was put down to the designer's line.
func (r *reading) knownFault(choice Choice) error {
	for _, game := range r.games {
		for _, fault := range game.Faults {
			if game.ID == choice.Game && slices.Contains(choice.Variants, fault.Variant) {
				return errors.New(fault.Message)
			}
		}
	}
	return nil
}

// Validator reads uploaded files. The choice's game and players stand in for what typed notes do not say.
func (s *Shelf) Validator(choice Choice) *validate.Validator {
	return &validate.Validator{Library: s.current().library, Game: choice.Game, Players: choice.Players}
}

// LoadFor loads the rules of an uploaded record.
func (s *Shelf) LoadFor(rec *record.Record) (*runtime.Rules, error) {
	if err := refuseFiles(rec.Variants); err != nil {
		return nil, &runtime.FileError{File: rec.File, Line: rec.LineOf("variants"), Message: err.Error()}
	}
	return s.current().library.LoadFor(rec, nil)
}

func refuseFiles(variants []string) error {
	for _, variant := range variants {
		if isYAML(variant) || strings.ContainsAny(variant, `/\:`) {
			return &runtime.SetupError{Key: "variants", Name: variant,
				Message: fmt.Sprintf("%q names a file, and the web table takes only the ids of its library's variants", variant)}
		}
	}
	return nil
}

// Picture returns an image under a library's content/, and its media type.
func (s *Shelf) Picture(name string) (data []byte, mediaType string, err error) {
	mediaType = pictureTypes[strings.ToLower(path.Ext(name))]
	if mediaType == "" || !fs.ValidPath(name) || !strings.HasPrefix(name, "content/") {
		return nil, "", fs.ErrNotExist
	}
	for _, folder := range s.folders {
		if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() && info.Size() <= largestPicture {
			data, err = fs.ReadFile(folder, name)
			return data, mediaType, err
		}
	}
	return nil, "", fs.ErrNotExist
}
