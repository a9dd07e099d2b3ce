package main

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/hotseat"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
)

const debugUsage = "show every secret, and add commands to look inside the game, stop a script and save a test"

// newSession reads from the keyboard, or from whatever else standard input is.
func newSession(cmd *cobra.Command) *hotseat.Session {
	session := &hotseat.Session{Out: terminal.New(cmd.OutOrStdout())}
	session.Screens = terminal.IsTerminal(cmd.InOrStdin()) && terminal.IsTerminal(cmd.OutOrStdout())
	if session.Screens {
		session.Input = &hotseat.Keyboard{}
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
