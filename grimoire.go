// Package grimoire is the one import that a host needs. It holds the built-in
// games, and gives names to the types and functions of the packages runtime,
// runtime/record, runtime/bot and validate, which document them in full.
//
// A [Library] loads [Rules], which start a [Game], which gives each seat its
// [View], its [Question] and its events.
//
// A Library, Rules and a [Validator] are safe between goroutines. A Game may be
// read by several goroutines at once, but not while one of them changes it. A
// [Policy] serves one goroutine at a time.
package grimoire

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/bot"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

//go:embed content scripts
var builtIn embed.FS

// BuiltIn holds the games that ship with Grimoire, and the Lua library that games share.
func BuiltIn() fs.FS { return builtIn }

// NewLibrary makes a library of the given folders, followed by the built-in games.
func NewLibrary(folders ...fs.FS) *Library {
	return runtime.NewLibrary(append(folders[:len(folders):len(folders)], builtIn)...)
}

// LoadBundle loads the rules that [runtime.Rules.Bundle] packed.
func LoadBundle(data []byte, limits Limits) (*Rules, error) { return runtime.LoadBundle(data, limits) }

// ParseMove reads a move, such as `play bid=1 cards=boost,double`.
func ParseMove(text string) (Move, error) { return runtime.ParseMove(text) }

// ParseRecord reads a file that holds one record. Errors call the file by name,
// and are of type *[FileError].
func ParseRecord(name string, data []byte) (*Record, error) {
	records, err := record.Parse(name, data)
	if err != nil {
		return nil, err
	}
	if len(records) != 1 {
		return nil, &FileError{File: name, Message: fmt.Sprintf("the file holds %d records, not one", len(records))}
	}
	return records[0], nil
}

// Restore takes up the game that [runtime.Game.Save] wrote. See [runtime.Rules.Restore].
func Restore(ctx context.Context, rules *Rules, saved []byte, options RestoreOptions) (*Game, error) {
	rec, err := ParseRecord("saved game", saved)
	if err != nil {
		return nil, err
	}
	return rules.Restore(ctx, rec, options)
}

// SeedOf makes a seed of a number, for games that should repeat.
func SeedOf(n uint64) *Seed { return runtime.SeedOf(n) }

// ParseSeed reads a whole number, or 64 hexadecimal digits.
func ParseSeed(text string) (*Seed, error) { return runtime.ParseSeed(text) }

// NewRand makes a generator from a seed, or from the system if seed is nil.
func NewRand(seed *Seed) *rand.Rand {
	if seed == nil {
		seed = runtime.NewSeed()
	}
	return rand.New(rand.NewChaCha8(*seed))
}

// NewBot makes the bot that a name describes, such as "random" or "mcts:300".
// [bot.New] lists the names. With a nil seed its choices do not repeat.
func NewBot(name string, seed *Seed) (Policy, error) { return bot.New(name, NewRand(seed)) }
