// Package folder opens users' folders so that no path leaves them.
// In them each sheet of a workbook can also be read as a CSV file.
package folder

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/grimoire-engine/grimoire/runtime"
)

// Open returns a folder whose files cannot be left by ".." or by a link, named
// in messages as the user wrote it. It holds no descriptor between reads.
func Open(dir string) fs.FS {
	name := filepath.ToSlash(filepath.Clean(dir))
	if name == "." {
		name = ""
	}
	return runtime.Named(name, withSheets{confined(dir), name})
}

type confined string

func (dir confined) Open(name string) (fs.File, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	root, err := os.OpenRoot(string(dir))
	if err != nil {
		return nil, err
	}
	defer root.Close()
	// Opening a named pipe would otherwise wait for a writer.
	file, err := root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	return file, nil
}
