// Package shelf is the games that the web table offers. All that visitors ask of
// the designer's folders goes through it, and it opens no file that they name.
package shelf

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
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

	mu      sync.Mutex
	stamp   string
	library *runtime.Library
	games   []Game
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
	// Error is a fault in the game or in one of its variants.
	Error string `json:"error,omitempty"`
}

// New reads the games of some folders. With watch, it reads them again after an edit.
func New(folders []fs.FS, watch bool) *Shelf {
	s := &Shelf{folders: folders, watch: watch}
	s.current()
	return s
}

// Watches reports whether edits are followed.
func (s *Shelf) Watches() bool { return s.watch }

// Games lists the games, sorted by id. The caller must not change them.
func (s *Shelf) Games() []Game {
	_, games := s.current()
	return games
}

func (s *Shelf) current() (*runtime.Library, []Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stamp := ""
	if s.watch {
		stamp = stampOf(s.folders)
	}
	if s.library == nil || stamp != s.stamp {
		s.stamp, s.library, s.games = stamp, runtime.NewLibrary(s.folders...), nil
		for _, id := range s.library.Games() {
			s.games = append(s.games, list(s.library, id))
		}
	}
	return s.library, s.games
}

// stampOf changes when any file of a library does.
func stampOf(folders []fs.FS) string {
	var stamp strings.Builder
	for _, folder := range folders {
		for _, root := range []string{"content", "scripts"} {
			_ = fs.WalkDir(folder, root, func(name string, entry fs.DirEntry, err error) error {
				if err == nil && !entry.IsDir() {
					if info, err := fs.Stat(folder, name); err == nil {
						fmt.Fprintln(&stamp, name, info.Size(), info.ModTime().UnixNano())
					}
				}
				return nil // what cannot be read is reported when a game needs it
			})
		}
	}
	return stamp.String()
}

func list(library *runtime.Library, id string) Game {
	const mostIcons = 3
	rules, err := library.Load(runtime.Setup{Game: id})
	if err != nil {
		return Game{ID: id, Title: id, Error: err.Error()}
	}
	about := rules.Describe()
	game := Game{ID: id, Title: about.Title, About: about.About, MinPlayers: about.MinPlayers, MaxPlayers: about.MaxPlayers}
	game.Variants, err = library.Variants(id)
	if err != nil {
		game.Error = err.Error()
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
	library, _ := s.current()
	if err := refuseFiles(choice.Variants); err != nil {
		return nil, err
	}
	return library.Load(runtime.Setup{Game: choice.Game, Variants: choice.Variants, Options: choice.Options, Players: choice.Players})
}

// LoadFor loads the rules of an uploaded record.
func (s *Shelf) LoadFor(rec *record.Record) (*runtime.Rules, error) {
	library, _ := s.current()
	if err := refuseFiles(rec.Variants); err != nil {
		return nil, &runtime.FileError{File: rec.File, Line: rec.LineOf("variants"), Message: err.Error()}
	}
	return library.LoadFor(rec, nil)
}

func refuseFiles(variants []string) error {
	for _, variant := range variants {
		if strings.ContainsAny(variant, `./\:`) {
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
