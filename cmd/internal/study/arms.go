package study

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
)

// Arms loads a base and what it is compared with: the variant, or the variant at
// each value of a sweep. An option that only the variant declares is set only there,
// and so is a number of players that only the variant allows.
func Arms(library *runtime.Library, base, variant runtime.Setup, sweep string) ([]Arm, error) {
	var arms []Arm
	var err error
	if sweep == "" {
		arms = []Arm{{Label: labelOf(variant)}}
		arms[0].Rules, err = library.Load(variant)
	} else {
		arms, err = sweptArms(library, variant, sweep)
	}
	if err != nil {
		return nil, err
	}
	base.Options = maps.Clone(base.Options)
	for {
		rules, err := library.Load(base)
		if fault := new(runtime.SetupError); errors.As(err, &fault) && fault.Key == "options" && lacksOption(library, base, fault.Name) {
			delete(base.Options, fault.Name)
			continue
		}
		if fault := new(runtime.SetupError); errors.As(err, &fault) && fault.Key == "players" && base.PlayerCount != 0 {
			base.PlayerCount = 0
			continue
		}
		first := Arm{Label: cmp.Or(labelOf(base), "base"), Rules: rules}
		if first.Label == arms[0].Label {
			first.Label, arms[0].Label = "base", "variant"
		}
		return slices.Insert(arms, 0, first), err
	}
}

// lacksOption reports that a setup sets an option which its rules do not declare.
func lacksOption(library *runtime.Library, setup runtime.Setup, id string) bool {
	_, isSet := setup.Options[id]
	return isSet && !hasOption(library, setup, id)
}

// hasOption is also true of rules that do not load, so that their own error is the one shown.
func hasOption(library *runtime.Library, setup runtime.Setup, id string) bool {
	setup.Options = nil
	rules, err := library.Load(setup)
	return err != nil || slices.ContainsFunc(rules.Describe().Options, func(o runtime.OptionInfo) bool { return o.ID == id })
}

func labelOf(setup runtime.Setup) string {
	var ids []string
	for _, variant := range setup.Variants {
		ids = append(ids, strings.TrimSuffix(path.Base(variant), path.Ext(variant)))
	}
	return strings.Join(ids, "+")
}

func sweptArms(library *runtime.Library, setup runtime.Setup, sweep string) (arms []Arm, err error) {
	target, values, err := parseValues("--sweep", sweep, mostValues)
	if err != nil {
		return nil, err
	}
	for _, value := range values {
		arm, at := Arm{Label: optionOf(target) + "=" + value}, withValue(library, setup, target, value)
		if parts := strings.Split(target, "."); at.Patches[target] != "" {
			arm.Label, arm.Patch = strings.Join(parts[len(parts)-2:], ".")+"="+value, target+"="+value
		}
		arm.Rules, err = library.Load(at)
		if err != nil {
			return nil, err
		}
		arms = append(arms, arm)
	}
	return arms, nil
}

const mostValues = 100
