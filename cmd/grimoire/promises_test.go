package main

import (
	"testing"

	"github.com/spf13/pflag"

	"github.com/grimoire-engine/grimoire/internal/promises"
)

func TestTheCommandsAndFlagsAreKept(t *testing.T) {
	var names []string
	for _, cmd := range newRoot().Commands() {
		names = append(names, cmd.Name())
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			names = append(names, cmd.Name()+" --"+flag.Name)
			if flag.Shorthand != "" {
				names = append(names, cmd.Name()+" -"+flag.Shorthand)
			}
		})
	}
	promises.Keep(t, "commands", names)
}
