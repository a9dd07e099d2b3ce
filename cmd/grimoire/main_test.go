package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"grimoire": func() { os.Exit(run()) }})
}

// TestCommands runs testdata/*.txtar. In them $ROOT is the repository, and
// "status N grimoire ..." runs the command and checks its exit status.
func TestCommands(t *testing.T) {
	root := testenv.Root(t)
	testscript.Run(t, testscript.Params{
		Dir:   "testdata",
		Setup: func(env *testscript.Env) error { env.Setenv("ROOT", root); return nil },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				got := "exit status 0"
				if err := ts.Exec(args[1], args[2:]...); err != nil {
					got = err.Error()
				}
				if got != "exit status "+args[0] {
					ts.Fatalf("wanted exit status %s, got %s", args[0], got)
				}
			},
		},
	})
}
