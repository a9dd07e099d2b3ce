package main

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/hotseat"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const debugUsage = "look inside as the referee, with every secret shown: state, Lua, stops, and saving a test"

// newSession reads from the keyboard, or from whatever else standard input is.
func newSession(cmd *cobra.Command) *hotseat.Session {
	session := &hotseat.Session{Out: terminal.New(cmd.OutOrStdout())}
	session.Screens = terminal.IsTerminal(cmd.InOrStdin()) && terminal.IsTerminal(cmd.OutOrStdout())
	if session.Screens {
		session.Input = &hotseat.Editor{}
	} else {
		session.Input = hotseat.Piped{Lines: bufio.NewScanner(cmd.InOrStdin()), Echo: cmd.OutOrStdout()}
	}
	return session
}

// newReferee saves its tests in dir, unless it is given a name.
func newReferee(session *hotseat.Session, game, dir string) *hotseat.Referee {
	return &hotseat.Referee{Session: session, SaveTest: func(path string, test []byte) (string, error) {
		if path == "" {
			return createNumbered(dir, game+"-test", test)
		}
		if filepath.Ext(path) == "" {
			path += ".yaml"
		}
		if err := checkVariantsFolder(dir, path, test); err != nil {
			return "", err
		}
		err := wholefile.Create(path, test)
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s exists, and is left as it is; choose another name", path)
		}
		return path, err
	}}
}

// createNumbered writes STEM-1.yaml, or the next free number.
func createNumbered(dir, stem string, data []byte) (string, error) {
	for n := 1; ; n++ {
		path := filepath.Join(dir, fmt.Sprintf("%s-%d.yaml", stem, n))
		if err := wholefile.Create(path, data); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

// checkVariantsFolder refuses a path from which a record would not find its variant files, which it names from dir.
func checkVariantsFolder(dir, path string, saved []byte) error {
	if named, err := record.Parse(path, saved); err == nil && slices.ContainsFunc(named[0].Variants, yamlfile.NamedAsYAML) && !isSameFolder(dir, filepath.Dir(path)) {
		return fmt.Errorf("the record must lie in %s, from where it names its variant files", dir)
	}
	return nil
}
