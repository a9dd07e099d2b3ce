package study

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"path"
	"regexp"
	"slices"
	"strconv"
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
	target, values, err := parseSweep(sweep)
	if err != nil {
		return nil, err
	}
	// An option is set as an option, so that records can hold it.
	option := strings.TrimPrefix(target, "options.")
	for _, value := range values {
		arm, at := Arm{Label: option + "=" + value}, setup
		if parts := strings.Split(target, "."); strings.Contains(option, ".") {
			arm.Label = strings.Join(parts[len(parts)-2:], ".") + "=" + value
			arm.Patch, at.Patches = target+"="+value, map[string]string{target: value}
		} else if count, err := strconv.Atoi(value); err == nil && count > 0 && target == "players" && !hasOption(library, setup, target) {
			at.PlayerCount = count
		} else {
			at.Options = map[string]string{}
			maps.Copy(at.Options, setup.Options)
			at.Options[option] = value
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

var sweepRange = regexp.MustCompile(`^(-?\d{1,12}(?:\.\d{1,6})?)\.\.(-?\d{1,12}(?:\.\d{1,6})?)(?::(\d{1,12}(?:\.\d{1,6})?))?$`)

func parseSweep(sweep string) (target string, values []string, err error) {
	malformed := fmt.Errorf("--sweep takes PATH=FROM..TO, PATH=FROM..TO:STEP or PATH=A,B,C, not %q", sweep)
	target, list, _ := strings.Cut(sweep, "=")
	for _, item := range splitOutsideBrackets(list) {
		item = strings.TrimSpace(item)
		if bounds := sweepRange.FindStringSubmatch(item); bounds != nil {
			steps := stepsOf(bounds[1], bounds[2], cmp.Or(bounds[3], "1"))
			if len(steps) == 0 {
				return "", nil, fmt.Errorf("--sweep: the range %s must go upwards, by a step above 0", item)
			}
			values = append(values, steps...)
		} else if item == "" || target == "" || strings.Contains(item, "..") {
			return "", nil, malformed
		} else {
			values = append(values, item)
		}
	}
	if len(values) > mostValues {
		return "", nil, fmt.Errorf("--sweep takes at most %d values; give a larger step, as FROM..TO:STEP", mostValues)
	}
	for i, value := range values {
		if slices.Contains(values[:i], value) {
			return "", nil, fmt.Errorf("--sweep has the value %s twice", value)
		}
	}
	return strings.TrimSpace(target), values, nil
}

// splitOutsideBrackets keeps a list whole: "[1,2],[3,4]" is two values.
func splitOutsideBrackets(list string) (items []string) {
	for part := range strings.SplitSeq(list, ",") {
		if last := len(items) - 1; last >= 0 && strings.Count(items[last], "[") > strings.Count(items[last], "]") {
			items[last] += "," + part
		} else {
			items = append(items, part)
		}
	}
	return items
}

// stepsOf counts in fractions, so that steps of 0.1 reach the end exactly.
func stepsOf(from, to, by string) (values []string) {
	at, _ := new(big.Rat).SetString(from)
	end, _ := new(big.Rat).SetString(to)
	step, _ := new(big.Rat).SetString(by)
	for ; step.Sign() > 0 && at.Cmp(end) <= 0 && len(values) <= mostValues; at.Add(at, step) {
		digits, _ := at.FloatPrec()
		values = append(values, at.FloatString(digits))
	}
	return values
}
