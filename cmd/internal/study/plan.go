package study

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
)

// Plan is all that decides which games a study plays.
type Plan struct {
	// Subjects holds one set of rules, or a base and what it is compared with.
	Subjects []Subject `json:"rules"`
	Seed     string    `json:"seed"`
	Games    int64     `json:"games"`
	Bots     []string  `json:"bots"`
	// Match means that the bots meet two at a time.
	Match bool `json:"match,omitempty"`
	// Experiment is set if the run is to find what cards are worth.
	Experiment *Experiment `json:"experiment,omitempty"`
	// Scores has a digest of each trained score that the bots name.
	Scores []string `json:"scores,omitempty"`
	// AtRandom lists the verbs whose questions are answered at random, whatever the bot.
	AtRandom []string `json:"atRandom"`
	MaxMoves int      `json:"maxMoves"`
	// Version is Grimoire's, since another may play the same seed differently.
	Version string `json:"version"`
}

// Setting is a game as it was set up.
type Setting struct {
	// Label tells the sides of a comparison apart.
	Label       string   `json:"label,omitempty"`
	Game        string   `json:"game"`
	Title       string   `json:"title"`
	Variants    []string `json:"variants,omitempty"`
	Fingerprint string   `json:"fingerprint,omitempty"`
	// Options holds those that differ from their defaults.
	Options map[string]string `json:"options,omitempty"`
	Quotes  []Quote           `json:"quotes,omitempty"`
}

// Quote is what a variant says of itself.
type Quote struct {
	// Variant is its title, or else its id.
	Variant string `json:"variant"`
	Text    string `json:"text"`
}

// Subject is what a report needs of the rules, so that merging needs no library.
type Subject struct {
	Setting
	Seats []string `json:"seats"`
	Cards []Card   `json:"cards"`
	// Names gives the components' names, where they are not their ids.
	Names map[string]string `json:"names"`
}

// Card is a component. Only an experiment takes roles for cards.
type Card struct {
	ID string `json:"id"`
	// List is its list's label.
	List string `json:"list"`
	// Absent means that this set-up has no copy of it, unless a script makes one.
	Absent bool `json:"absent,omitempty"`
}

func subjectOf(label string, rules *runtime.Rules) Subject {
	game := rules.Describe()
	s := Subject{Seats: game.Players, Names: map[string]string{},
		Setting: Setting{Label: label, Game: game.ID, Title: game.Title, Fingerprint: rules.Fingerprint(), Options: map[string]string{}}}
	for _, variant := range game.Variants {
		s.Variants = append(s.Variants, variant.ID)
		if text := strings.Join(strings.Fields(variant.Text), " "); text != "" {
			s.Quotes = append(s.Quotes, Quote{cmp.Or(variant.Title, variant.ID), text})
		}
	}
	for _, option := range game.Options {
		if option.Value != option.Default {
			s.Options[option.ID] = option.Value
		}
	}
	for _, list := range game.Components {
		for _, component := range list.Components {
			if component.Name != component.ID {
				s.Names[component.ID] = component.Name
			}
			if !list.Role {
				s.Cards = append(s.Cards, Card{component.ID, list.Label, component.Copies == 0})
			}
		}
	}
	return s
}

func digest(values ...any) string {
	data, _ := json.Marshal(values)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// Study is a plan and what came of it.
type Study struct {
	Shard
	Plan Plan `json:"plan"`
	// Tallies has one for each subject.
	Tallies     []*Tally `json:"tallies"`
	Interrupted bool     `json:"interrupted"`

	precision Precision
}

func newStudy(plan Plan, shard Shard) *Study {
	s := &Study{Shard: shard, Plan: plan}
	for range plan.Subjects {
		s.Tallies = append(s.Tallies, newTally())
	}
	return s
}

// Failed counts the games that ended in an error.
func (s *Study) Failed() (n int64) {
	for _, tally := range s.Tallies {
		n += tally.Failed
	}
	return n
}
