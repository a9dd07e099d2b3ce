package check

import (
	"errors"
	"maps"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/internal/bridge"
	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
)

// loadTables loads each set of variants for each number of players.
func loadTables(library *runtime.Library, setup runtime.Setup) (tables []*engine.Rules, err error) {
	choices := [][]string{setup.Variants}
	if len(setup.Variants) == 0 {
		variants, err := library.Variants(setup.Game)
		if err != nil {
			return nil, err
		}
		for _, variant := range variants {
			choices = append(choices, []string{variant.ID})
		}
	}
	for i, variants := range choices {
		setup.Variants = variants
		seated, err := loadSeatings(library, setup)
		// The players or the options that were asked for need not suit every variant.
		if unsuited := new(runtime.SetupError); err != nil && (i == 0 || !errors.As(err, &unsuited) || unsuited.Key == "variants") {
			return nil, err
		}
		tables = append(tables, seated...)
	}
	return tables, nil
}

func loadSeatings(library *runtime.Library, setup runtime.Setup) ([]*engine.Rules, error) {
	first, err := library.Load(setup)
	if err != nil {
		return nil, err
	}
	tables := []*engine.Rules{bridge.Rules(first)}
	if setup.PlayerCount > 0 || setup.Players != nil {
		return tables, nil
	}
	for count := len(first.Players()) + 1; count <= tables[0].Model().Spec.MaxPlayers; count++ {
		setup.PlayerCount = count
		rules, err := library.Load(setup)
		if err != nil {
			return nil, err
		}
		tables = append(tables, bridge.Rules(rules))
	}
	return tables, nil
}

// reload loads the game for as many players as a table has, with other variants, and
// with some options besides those of the plan.
func (c *checker) reload(like *engine.Rules, variants []string, options map[string]string) (*engine.Rules, error) {
	setup := c.plan.Setup
	setup.Variants, setup.Options = variants, map[string]string{}
	maps.Copy(setup.Options, c.plan.Setup.Options)
	maps.Copy(setup.Options, options)
	if setup.Players == nil {
		setup.PlayerCount = like.Model().Layout.Players
	}
	rules, err := c.library.Load(setup)
	if err != nil {
		return nil, err
	}
	return bridge.Rules(rules), nil
}
