package study

import (
	"os"
	"path/filepath"

	"github.com/grimoire-engine/grimoire/internal/limits"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

// ReadScore reads the file that a bot names as its trained score.
func ReadScore(path string) ([]byte, error) {
	return yamlfile.Read(os.DirFS(filepath.Dir(path)), filepath.Base(path), path, limits.Limits{})
}

// readScore also notes what the file held, since shards must have played by the same one.
func (r *Run) readScore(path string) ([]byte, error) {
	data, err := ReadScore(path)
	r.scoreDigests = append(r.scoreDigests, digest(data))
	return data, err
}
