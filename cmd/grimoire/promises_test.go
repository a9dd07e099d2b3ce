package main

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/grimoire-engine/grimoire/internal/promises"
)

func TestTheCommandsAndFlagsAreKept(t *testing.T) {
	var names []string
	all := newRoot().Commands()
	for _, cmd := range all {
		all = append(all, cmd.Commands()...)
	}
	for _, cmd := range all {
		name := strings.TrimPrefix(cmd.CommandPath(), "grimoire ")
		names = append(names, name)
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			names = append(names, name+" --"+flag.Name)
			if flag.Shorthand != "" {
				names = append(names, name+" -"+flag.Shorthand)
			}
		})
	}
	promises.Keep(t, "commands", names)
}
