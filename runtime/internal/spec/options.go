package spec

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

func (r *resolver) resolveOptions(given map[string]string) {
	section := r.tree.get("options")
	r.given, r.options = map[string]string{}, map[string]*Option{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		id := spelling.Fold(name)
		if !section.has(id) {
			refuse("options", name, "%s has no option %q%s", r.ID, name, suggest(name, section.keys()))
		}
		if _, twice := r.given[id]; twice {
			refuse("options", name, "the option %s is set twice", id)
		}
		r.given[id] = given[name]
	}
	for _, m := range section.all() {
		option := *r.option(m.key, m.pos)
		option.Pos = m.pos
		r.Options = append(r.Options, option)
	}
}

// option works an option out when it is first needed, since one may be
// declared in terms of another.
func (r *resolver) option(id string, from problem.Pos) *Option {
	if o, started := r.options[id]; started {
		if o == nil {
			fail(from, "the option %s depends on itself", id)
		}
		return o
	}
	r.options[id] = nil
	n := r.tree.get("options").get(id)
	o := &Option{ID: id, Text: n.get("text").str(), Origin: n.get("origin").str(), Values: r.values(n)}
	initial := r.forTable(n.get("default"))
	o.Type = optionType(n, initial)
	r.optionRange(o, n, initial)
	var fault string
	o.Default, fault = r.defaultOf(o, initial)
	if fault != "" {
		if _, set := r.given[id]; !set {
			fail(r.latest(initial, n, n.get("min"), n.get("max"), n.get("step"), n.get("values")).pos, "the default of %s %s", id, fault)
		}
	}
	o.Value = o.Default
	if text, set := r.given[id]; set {
		o.Value, fault = r.parseOption(o, text)
		if fault != "" {
			refuse("options", id, "the option %s %s", id, fault)
		}
		o.Given = true
	}
	r.options[id] = o
	return o
}

// isChosen reports whether the table has the setting written as OPTION=VALUE.
func (r *resolver) isChosen(n *node) bool {
	if n.absent() {
		return false
	}
	name, text, isSetting := strings.Cut(n.str(), "=")
	if !isSetting {
		fail(n.pos, "expected OPTION=VALUE, not %q", n.str())
	}
	id := spelling.Fold(strings.TrimSpace(name))
	mustBeAmong(n.pos, "option", id, r.tree.get("options").keys())
	option := r.option(id, n.pos)
	value, fault := r.parseOption(option, strings.TrimSpace(text))
	if fault != "" {
		fail(n.pos, "the option %s %s", id, fault)
	}
	return reflect.DeepEqual(value, option.Value)
}

func optionType(n, initial *node) string {
	if n.has("type") {
		return n.get("type").oneOf(optionTypes)
	}
	switch {
	case initial.isList(), initial.absent() && n.has("of"):
		return "list"
	case n.has("values") || n.has("of"):
		return "choice"
	case initial.absent() && !n.has("min") && !n.has("max"):
		fail(n.pos, "the option %s needs a default or a type: %s", n.key, strings.Join(optionTypes, ", "))
	case initial.isScalar():
		if _, isFlag := parseFlag(initial.text); isFlag {
			return "flag"
		}
	}
	return "number"
}

// values reads the ids that an option or a field may hold.
func (r *resolver) values(n *node) []string {
	of := n.get("of")
	if of.absent() {
		return r.forTable(n.get("values")).distinctWords()
	}
	if n.has("values") {
		fail(r.latest(of, n.get("values")).pos, `give "values" or "of", not both`)
	}
	lists := r.tree.get("components")
	mustBeAmong(of.pos, "component list", of.str(), lists.keys())
	ids := r.lines(lists.get(of.str())).keys()
	r.spendBytes(of.pos, int64(len(ids))*16)
	return ids
}

// onlyFor refuses keys that mean nothing for an entry of this type.
func (r *resolver) onlyFor(n *node, is string, types string, keys ...string) {
	for _, key := range keys {
		value := n.get(key)
		if on, isFlag := parseFlag(value.scalarText()); value.absent() || isFlag && !on {
			continue
		}
		if !slices.Contains(strings.Split(types, " or "), is) {
			fail(r.latest(value, n.get("type")).pos, "%q is for the type %s, and %s has the type %s", key, types, n.key, is)
		}
	}
}

const usualTextLength = 200

func (r *resolver) optionRange(o *Option, n, initial *node) {
	r.onlyFor(n, o.Type, "number or list or text or numbers", "min", "max")
	r.onlyFor(n, o.Type, "numbers", "each")
	r.onlyFor(n, o.Type, "number", "step")
	r.onlyFor(n, o.Type, "choice or list", "values", "of")
	limit := r.limits.OptionRange
	switch o.Type {
	case "choice":
		if len(o.Values) == 0 {
			fail(n.pos, `the choice %s needs "values: [a, b]"`, o.ID)
		}
		return
	case "text":
		o.Min, o.Max = r.bounds(n, 0, usualTextLength)
	case "list", "numbers":
		if o.Values != nil {
			limit = min(limit, len(o.Values))
		}
		o.Min, o.Max = r.bounds(n, 0, limit)
	case "number":
		least := 0
		if r.whole(initial, 0) < 0 {
			least = -limit
		}
		o.Min, o.Max = r.bounds(n, least, limit)
		o.Step = r.atLeast(1, n.get("step"), 1)
	}
	limit = r.limits.OptionRange
	if o.Min < -limit || o.Max > limit {
		pos := r.latest(n.get("max"), n.get("min")).pos
		check(problem.OverLimit(pos, "option-range", limit, "the option %s goes from %d to %d", o.ID, o.Min, o.Max))
	}
}

func (r *resolver) bounds(n *node, least, most int) (int, int) {
	least, most = r.whole(n.get("min"), least), r.whole(n.get("max"), most)
	if least > most {
		fail(r.latest(n.get("min"), n.get("max")).pos, "the min of %s, %d, is above its max, %d", n.key, least, most)
	}
	return least, most
}

func (r *resolver) defaultOf(o *Option, n *node) (value any, fault string) {
	switch {
	case o.Type == "number":
		return r.parseOption(o, strconv.Itoa(r.whole(n, o.Min)))
	case o.Type == "flag":
		return n.flag(), ""
	case n.absent() && o.Type == "choice":
		return o.Values[0], ""
	case n.absent() && o.Type != "text":
		return nil, ""
	case o.Type == "numbers":
		var items []string
		for _, item := range n.oneOrMany() {
			items = append(items, strconv.Itoa(r.whole(item, 0)))
		}
		return r.numbersOption(o, items)
	case o.Type == "list":
		return listOption(o, n.words())
	}
	return r.parseOption(o, n.str())
}

// parseOption reads an option's value. A fault continues "the option ID".
func (r *resolver) parseOption(o *Option, text string) (value any, fault string) {
	text = strings.TrimSpace(text)
	switch o.Type {
	case "number":
		number, err := strconv.Atoi(text)
		if err != nil || number < o.Min || number > o.Max {
			return nil, fmt.Sprintf("must be a whole number from %d to %d, not %q", o.Min, o.Max, text)
		}
		if over := (number - o.Min) % o.Step; over != 0 {
			return nil, fmt.Sprintf("goes from %d in steps of %d, so it can be %d but not %d", o.Min, o.Step, number-over, number)
		}
		return number, ""
	case "flag":
		if on, ok := parseFlag(text); ok {
			return on, ""
		}
		return nil, fmt.Sprintf("must be yes or no, not %q", text)
	case "choice":
		return pick(text, o.Values)
	case "player":
		if seat, err := strconv.Atoi(text); err == nil && seat >= 1 && seat <= len(r.Players) && !slices.Contains(r.Players, text) {
			return r.Players[seat-1], ""
		}
		return pick(text, r.Players)
	case "text":
		return textOption(o, text)
	}
	items := splitList(strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"))
	if o.Type == "numbers" {
		return r.numbersOption(o, items)
	}
	return listOption(o, items)
}

func textOption(o *Option, text string) (value any, fault string) {
	if length := utf8.RuneCountInString(text); length < o.Min || length > o.Max {
		return nil, fmt.Sprintf("must have %d to %d characters, not %d", o.Min, o.Max, length)
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		return nil, fmt.Sprintf("must be one line of plain text, not %q", text)
	}
	return text, ""
}

func (r *resolver) numbersOption(o *Option, items []string) (value any, fault string) {
	if _, fault := listOption(o, items); fault != "" {
		return nil, fault
	}
	least, most := r.bounds(r.tree.get("options").get(o.ID).get("each"), -r.limits.OptionRange, r.limits.OptionRange)
	numbers := make([]int, len(items))
	for i, item := range items {
		number, err := strconv.Atoi(item)
		if err != nil || number < least || number > most {
			return nil, fmt.Sprintf("must list whole numbers from %d to %d, with commas between them, not %q", least, most, item)
		}
		numbers[i] = number
	}
	return numbers, ""
}

func splitList(text string) []string {
	var items []string
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	return items
}

func pick(text string, values []string) (value, fault string) {
	if slices.Contains(values, text) {
		return text, ""
	}
	for _, known := range values {
		if strings.EqualFold(known, text) {
			return known, ""
		}
	}
	return "", fmt.Sprintf("cannot be %q%s", text, suggest(text, values))
}

func listOption(o *Option, items []string) (value any, fault string) {
	if len(items) < o.Min || len(items) > o.Max {
		return nil, fmt.Sprintf("must list %d to %d values, not %d", o.Min, o.Max, len(items))
	}
	list := append([]string{}, items...)
	if o.Values == nil {
		return list, ""
	}
	for i, item := range list {
		list[i], fault = pick(item, o.Values)
		if fault != "" {
			return nil, fault
		}
	}
	if item, found := repeated(list); found {
		return nil, fmt.Sprintf("lists %q twice", item)
	}
	return list, ""
}
