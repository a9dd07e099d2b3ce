package main

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire"
	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/runtime"
)

// libraryFlags are --library, and --lang for the commands that speak to players.
type libraryFlags struct {
	dirs     []string
	language languageFlag
}

func (f *libraryFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.dirs, "library", nil, "look for games and variants in `DIR` first (repeatable)")
	_ = cmd.MarkFlagDirname("library")
}

// folders are the named libraries and then the current folder.
func (f *libraryFlags) folders() ([]fs.FS, error) {
	var folders []fs.FS
	for _, dir := range f.dirs {
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("the library %s is not a folder", dir)
		}
		folders = append(folders, folder.Open(dir))
	}
	return append(folders, folder.Open(".")), nil
}

// open reads the libraries anew, with the built-in games last.
func (f *libraryFlags) open() (*runtime.Library, error) {
	folders, err := f.folders()
	return grimoire.NewLibrary(folders...).WithLanguage(string(f.language)), err
}

// asTyped repeats the flags, for a command that the user is told to run next.
func (f *libraryFlags) asTyped() (flags string) {
	for _, dir := range f.dirs {
		flags += " --library " + shellWord(dir)
	}
	if f.language != "" {
		flags += " --lang " + string(f.language)
	}
	return flags
}
