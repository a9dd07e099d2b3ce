package main

import (
	"cmp"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/runtime"
)

// seedFlag is --seed. Its seed is nil unless the flag is given.
type seedFlag struct{ seed *runtime.Seed }

func (f *seedFlag) add(cmd *cobra.Command) {
	cmd.Flags().Var(f, "seed", "let this number decide all chance, so that the run can be repeated")
}

func (f *seedFlag) Set(text string) (err error) {
	f.seed, err = runtime.ParseSeed(text)
	return err
}

func (f *seedFlag) Type() string { return "N" }

func (f *seedFlag) String() string {
	if f.seed == nil {
		return ""
	}
	return f.seed.String()
}

// orShort picks a seed if none was given, and one that is short enough to type again.
func (f *seedFlag) orShort() *runtime.Seed {
	return cmp.Or(f.seed, runtime.SeedOf(rand.Uint64N(1_000_000_000)))
}
