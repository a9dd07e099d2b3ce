// Package wholefile writes files that appear whole or not at all, even if the disk
// fills up or the program is killed. The data goes to a draft in the same folder,
// which then takes the file's name in one step.
package wholefile

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// Write creates a file or replaces it. It keeps an old file's owner and mode, and writes
// through a link. A device or a pipe, such as /dev/stdout, is written directly, and
// so is a file that may be written but not replaced.
func Write(path string, data []byte) error {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		old = nil
	case err != nil:
		return failure(path, err)
	case !old.Mode().IsRegular() || namesStream(path):
		return failure(path, os.WriteFile(path, data, 0o666))
	default:
		if err := checkWritable(path); err != nil {
			return failure(path, err)
		}
	}
	target := followLinks(path)
	draft, err := writeDraft(filepath.Dir(target), data, old)
	if err == nil {
		err = os.Rename(draft, target)
		if err != nil {
			os.Remove(draft)
		}
	}
	// The folder is read-only or another's, or the file alone is mounted into a container.
	if old != nil && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) || errors.Is(err, syscall.EBUSY)) {
		err = overwrite(target, data, old.Size())
	}
	return failure(path, err)
}

// Rewrite is Write for a file that another program watches, and would not read again if a new
// one took its name. An old file is kept on a full disk, but a kill may leave it half written.
func Rewrite(path string, data []byte) error {
	if old, err := os.Stat(path); err == nil && old.Mode().IsRegular() {
		return failure(path, overwrite(path, data, old.Size()))
	}
	return Write(path, data)
}

// overwrite writes into a file of some size. What lies beyond its end goes first, so that
// a full disk leaves it as it was.
func overwrite(path string, data []byte, size int64) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	within := min(size, int64(len(data)))
	if _, err := file.WriteAt(data[within:], within); err != nil {
		_ = file.Truncate(size)
		return errors.Join(err, file.Close())
	}
	_, err = file.WriteAt(data[:within], 0)
	if err == nil {
		err = file.Truncate(int64(len(data)))
	}
	return errors.Join(err, file.Close())
}

// Create writes a new file, and its folders. It fails with fs.ErrExist rather than
// overwrite one.
func Create(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		// Not wrapped: a file in a folder's way must not read as "this name is taken".
		return errors.New(err.Error())
	}
	if exists(path) {
		return failure(path, fs.ErrExist)
	}
	draft, err := writeDraft(filepath.Dir(path), data, nil)
	if err != nil {
		return failure(path, err)
	}
	defer os.Remove(draft)
	// Unlike a rename, a link fails if another program has just taken the name.
	err = os.Link(draft, path)
	if err != nil && !exists(path) {
		err = os.Rename(draft, path) // FAT and some network drives have no links
	}
	return failure(path, err)
}

// writeDraft writes a file that is to replace old, which may be nil. A kill can leave
// it behind, so its name is hidden and has no extension that a command looks for.
func writeDraft(dir string, data []byte, old fs.FileInfo) (string, error) {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	path := filepath.Join(dir, ".grimoire-"+rand.Text()[:12]+".part")
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return "", err
	}
	_, err = file.Write(data)
	if err == nil && old != nil {
		keepOwner(file, old)
		_ = file.Chmod(mode) // undoes the umask, where the drive keeps permissions
		err = file.Sync()    // or a power cut could lose the old contents and the new
	}
	err = errors.Join(err, file.Close())
	if err != nil {
		os.Remove(path)
	}
	return path, err
}

// namesStream reports that a path stands for a file that is open already, and whose
// owner would go on writing to the replaced one.
func namesStream(path string) bool {
	return path == "/dev/stdout" || path == "/dev/stderr" || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/proc/")
}

// checkWritable respects a file that is marked read-only, which a rename would not.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// followLinks gives the file that a path leads to, which need not exist yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(dir + "."); err == nil {
			dir = resolved + string(filepath.Separator)
		}
		next, err := os.Readlink(dir + name)
		if err != nil {
			return dir + name
		}
		path = next
		if !filepath.IsAbs(next) {
			path = dir + next
		}
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// failure names the user's file in place of the draft.
func failure(path string, err error) error {
	if err == nil {
		return nil
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	} else if inner, ok := errors.AsType[*os.LinkError](err); ok {
		err = inner.Err
	}
	return &fs.PathError{Op: "write", Path: path, Err: err}
}
