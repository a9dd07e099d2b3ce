// Package watch notices when files are saved. It polls, which works alike on every
// system, for folders that do not exist yet, and for editors that save by renaming.
package watch

import (
	"context"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

const interval = 200 * time.Millisecond

type stamp struct{ size, modified int64 }

// Watcher watches files and folders. It serves one goroutine at a time.
type Watcher struct {
	patterns []string
	stamps   map[string]stamp
}

// New starts to watch files, and folders at any depth. A path may end in "*" and
// an extension, for all such files of a folder.
func New(paths ...string) *Watcher {
	w := &Watcher{patterns: paths}
	w.Changed()
	return w
}

// LibraryPaths gives the paths that a game is read from, given the named libraries
// and the variants, of which some may be files.
func LibraryPaths(libraries, variants []string) (paths []string) {
	for _, dir := range append([]string{"."}, libraries...) {
		paths = append(paths, filepath.Join(dir, "content"), filepath.Join(dir, "scripts"), filepath.Join(dir, "testdata"))
	}
	for _, variant := range variants {
		if yamlfile.NamedAsYAML(variant) {
			// It may include another variant, and has its script, lists and translations beside it.
			// JSON counts only beside JSON: "check --watch --json > report.json" would set itself off.
			for _, beside := range []string{filepath.Ext(variant), ".yaml", ".yml", ".lua", ".csv", ".tsv", ".xlsx", ".po"} {
				paths = append(paths, filepath.Join(filepath.Dir(variant), "*"+beside))
			}
		}
	}
	return paths
}

// Changed reports whether a file was added, changed or removed since the last call.
func (w *Watcher) Changed() bool {
	stamps := map[string]stamp{}
	for _, pattern := range w.patterns {
		root, extension, flat := strings.Cut(pattern, "*")
		if info, err := os.Stat(filepath.Clean(root)); err == nil && info.IsDir() {
			root = filepath.Clean(root) + string(filepath.Separator) // so that a link to a folder is followed
		}
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.IsDir() && path != root && (flat || isScratch(entry.Name())):
				return filepath.SkipDir
			case !entry.IsDir() && !isScratch(entry.Name()) && strings.HasSuffix(path, extension):
				if info, err := os.Stat(path); err == nil {
					stamps[path] = stamp{info.Size(), info.ModTime().UnixNano()}
				}
			}
			return nil
		})
	}
	changed := !maps.Equal(stamps, w.stamps)
	w.stamps = stamps
	return changed
}

// isScratch reports that a name is hidden, or an editor's backup.
func isScratch(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "#") || strings.HasSuffix(name, "~")
}

// Wait returns true once files have changed and then rested, or false when the context ends.
func (w *Watcher) Wait(ctx context.Context) bool {
	for changing := false; ; {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(interval):
		}
		changed := w.Changed()
		if changing && !changed {
			return true
		}
		changing = changed
	}
}
