package runtime

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// Scripting is what a variant of a game has to work with.
type Scripting struct {
	// Effects and Conditions are what components can name.
	Effects    []Signature `json:"effects,omitempty"`
	Conditions []Signature `json:"conditions,omitempty"`
	// Moments are what a script can listen to, and Entries where a record can start.
	Moments []Signature `json:"moments,omitempty"`
	Entries []Signature `json:"entries,omitempty"`
	// Wrappable gives the functions that a script can wrap or replace, under the Lua
	// expression for their table: steps, effects, conditions, rules, hooks, or a call of require.
	Wrappable map[string][]Signature `json:"wrappable"`
	// State lists the zones, tracks and fields as the YAML names them, with their types.
	State     []Signature `json:"state,omitempty"`
	Constants []Signature `json:"constants,omitempty"`
	// Automated lists the seats that a script plays, each with the numbers of players that it joins.
	Automated []Signature `json:"automated,omitempty"`
}

// Signature is a name, what it takes, and what it is for.
type Signature struct {
	ID         string   `json:"id"`
	Parameters []string `json:"parameters,omitempty"`
	Text       string   `json:"text,omitempty"`
}

// Scripting describes the game for the author of a variant. The caller owns it.
func (r *Rules) Scripting() *Scripting {
	game, defined := r.model().Spec, r.core().Program().Defined
	s := &Scripting{
		Effects: r.namedFunctions("effect"), Conditions: r.namedFunctions("condition"), Wrappable: map[string][]Signature{},
		Moments:   each(game.Moments, func(m spec.Moment) Signature { return Signature{m.ID, slices.Clone(m.Args), m.Text} }),
		Entries:   each(game.Entries, func(e spec.Entry) Signature { return Signature{e.ID, each(e.Args, parameterText), e.Text} }),
		Constants: each(game.Constants, func(c spec.Constant) Signature { return Signature{ID: c.ID, Text: model.DataText(c.Value)} }),
		Automated: each(game.Automated, automatedSignature),
		State:     each(game.Zones, func(z spec.Zone) Signature { return Signature{ID: model.Prefixed(z.Scope, z.ID), Text: z.Type} }),
	}
	for _, v := range game.Variables {
		state := Signature{ID: model.Prefixed(v.Scope, v.ID), Text: v.Type}
		if v.Track {
			state.Text = "track"
		} else if v.List && v.Type != "amounts" {
			state.Text = "list of " + v.Type
		}
		s.State = append(s.State, state)
	}
	for _, table := range slices.Sorted(maps.Keys(defined)) {
		names := each(defined[table], func(name string) Signature {
			return Signature{ID: name, Parameters: slices.Clone(r.core().Program().Parameters[[2]string{table, name}])}
		})
		if module, isModule := strings.CutPrefix(table, script.ModulePrefix); isModule {
			table = `require("` + module + `")`
		}
		if len(names) > 0 {
			s.Wrappable[table] = names
		}
	}
	return s
}

func automatedSignature(seat spec.AutomatedSeat) Signature {
	counts := strconv.Itoa(seat.MinPlayers)
	if seat.MaxPlayers > seat.MinPlayers {
		counts += "-" + strconv.Itoa(seat.MaxPlayers)
	}
	if counts == "1" {
		return Signature{ID: seat.ID, Text: "with 1 player"}
	}
	return Signature{ID: seat.ID, Text: "with " + counts + " players"}
}

func parameterText(p spec.Parameter) string {
	if p.Optional {
		return p.ID + ": " + p.Type + "?"
	}
	return p.ID + ": " + p.Type
}

// namedFunctions lists the effects or conditions that scripts define, with what the YAML says of them.
func (r *Rules) namedFunctions(key string) []Signature {
	return each(r.core().Program().Defined[key+"s"], func(name string) Signature {
		for _, effect := range r.model().Spec.Effects {
			if script.LuaName(effect.ID) == name && effect.Condition == (key == "condition") {
				return Signature{name, each(effect.Parameters, parameterText), effect.Text}
			}
		}
		if name == "manual" {
			return Signature{ID: name, Text: "Does nothing: the players carry it out, and note the outcome with set."}
		}
		return Signature{ID: name}
	})
}
