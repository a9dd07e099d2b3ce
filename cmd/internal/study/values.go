package study

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
)

func optionOf(path string) string { return strings.TrimPrefix(path, "options.") }

// withValue sets an option, the number of players, or a path in the YAML. An option is set
// as an option, so that records can hold it.
func withValue(library *runtime.Library, setup runtime.Setup, path, value string) runtime.Setup {
	with := func(values map[string]string, key string) map[string]string {
		more := map[string]string{}
		maps.Copy(more, values)
		more[key] = value
		return more
	}
	if count, err := strconv.Atoi(value); strings.Contains(optionOf(path), ".") {
		setup.Patches = with(setup.Patches, path)
	} else if err == nil && count > 0 && path == "players" && !hasOption(library, setup, path) {
		setup.PlayerCount = count
	} else {
		setup.Options = with(setup.Options, optionOf(path))
	}
	return setup
}

var sweepRange = regexp.MustCompile(`^(-?\d{1,12}(?:\.\d{1,6})?)\.\.(-?\d{1,12}(?:\.\d{1,6})?)(?::(\d{1,12}(?:\.\d{1,6})?))?$`)

// parseValues reads PATH=FROM..TO:STEP or PATH=A,B,C, given to a flag.
func parseValues(flag, sweep string, most int) (target string, values []string, err error) {
	malformed := fmt.Errorf("%s takes PATH=FROM..TO, PATH=FROM..TO:STEP or PATH=A,B,C, not %q", flag, sweep)
	target, list, _ := strings.Cut(sweep, "=")
	for _, item := range splitOutsideBrackets(list) {
		item = strings.TrimSpace(item)
		if bounds := sweepRange.FindStringSubmatch(item); bounds != nil {
			step := cmp.Or(bounds[3], "1")
			if bounds[3] == "" && flag == "--vary" {
				step = lastDigit(bounds[1], bounds[2])
			}
			steps := stepsOf(bounds[1], bounds[2], step, most)
			if len(steps) == 0 {
				return "", nil, fmt.Errorf("%s: the range %s must go upwards, by a step above 0", flag, item)
			}
			values = append(values, steps...)
		} else if item == "" || target == "" || strings.Contains(item, "..") {
			return "", nil, malformed
		} else {
			values = append(values, item)
		}
	}
	if len(values) > most {
		return "", nil, fmt.Errorf("%s takes at most %d values; give a larger step, as FROM..TO:STEP", flag, most)
	}
	for i, value := range values {
		if slices.Contains(values[:i], value) {
			return "", nil, fmt.Errorf("%s has the value %s twice", flag, value)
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
func stepsOf(from, to, by string, most int) (values []string) {
	at, _ := new(big.Rat).SetString(from)
	end, _ := new(big.Rat).SetString(to)
	step, _ := new(big.Rat).SetString(by)
	for ; step.Sign() > 0 && at.Cmp(end) <= 0 && len(values) <= most; at.Add(at, step) {
		digits, _ := at.FloatPrec()
		values = append(values, at.FloatString(digits))
	}
	return values
}

// lastDigit is the unit of the finest digit in two numbers: 0.01 for 0.5 and 1.25.
func lastDigit(from, to string) string {
	_, first, _ := strings.Cut(from, ".")
	_, second, _ := strings.Cut(to, ".")
	return "1e-" + strconv.Itoa(max(len(first), len(second)))
}
