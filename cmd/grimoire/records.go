package main

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/folder"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
)

// recordFile is a file of records that has not been read yet.
type recordFile struct {
	name string
	// dir is where its variant files are looked for.
	dir fs.FS
	// found means that it came from walking a folder, and was not named.
	found bool
	read  func(runtime.Limits) ([]byte, error)
}

// recordFiles yields the named files, the YAML and JSON files in the named folders
// at any depth, and standard input for "-".
func recordFiles(paths []string, stdin io.Reader) iter.Seq[recordFile] {
	return func(yield func(recordFile) bool) {
		for _, path := range paths {
			files := []recordFile{namedFile(path, stdin)}
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				files = filesBelow(path)
			}
			for _, file := range files {
				if !yield(file) {
					return
				}
			}
		}
	}
}

func namedFile(path string, stdin io.Reader) recordFile {
	return recordFile{name: path, dir: folder.Open(filepath.Dir(path)), read: func(limits runtime.Limits) ([]byte, error) {
		if path == "-" {
			return yamlfile.ReadAll(stdin, path, limits)
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, &runtime.FileError{File: path, Message: "cannot be read: " + errors.Unwrap(err).Error()}
		}
		defer file.Close()
		return yamlfile.ReadAll(file, path, limits)
	}}
}

func filesBelow(dir string) (files []recordFile) {
	fail := func(path string, err error) {
		files = append(files, recordFile{name: path, read: func(runtime.Limits) ([]byte, error) { return nil, err }})
	}
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		path = filepath.Clean(path)
		switch hidden := path != filepath.Clean(dir) && strings.HasPrefix(filepath.Base(path), "."); {
		case err != nil:
			fail(path, err)
		case hidden && entry.IsDir():
			return filepath.SkipDir
		case !hidden && isYAML(path):
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
				file := namedFile(path, nil)
				file.found = true
				files = append(files, file)
			}
		}
		return nil
	})
	if len(files) == 0 {
		fail(dir, &runtime.FileError{File: dir, Message: "the folder holds no records (.yaml, .yml or .json)"})
	}
	return files
}
