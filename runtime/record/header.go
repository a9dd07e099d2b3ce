package record

import (
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
)

var (
	headerKeys = []string{"format", "game", "variants", "options", "players", "display-names", "seed", "rules", "question-offset", "meta", "start", "moves", "result"}
	startKeys  = []string{"at", "set"}
	resultKeys = []string{"winners"}

	seedPattern = lazy.Regexp(`^(-?[0-9]{1,64}|[0-9a-fA-F]{64})$`)
)

func hasHeaderKey(n *yaml.Node) bool {
	for key := range yamlfile.Pairs(n) {
		if slices.Contains(headerKeys, fold(key.Value)) {
			return true
		}
	}
	return false
}

// keyed returns a mapping's values by their folded keys, which must be known.
func (p *reader) keyed(n *yaml.Node, what string, known []string) map[string]*yaml.Node {
	values := map[string]*yaml.Node{}
	for key, value := range yamlfile.Pairs(n) {
		name := fold(key.Value)
		if !slices.Contains(known, name) {
			p.fail(key, "%s has no key %s%s", what, yamlfile.Quote(key.Value), hint(key.Value, known, "it takes", known))
			break
		}
		if values[name] != nil {
			p.fail(key, "the key %q is given twice", name)
		}
		values[name] = value
	}
	return values
}

// hint suggests the nearest known word, or else lists the choices.
func hint(word string, known []string, lead string, choices []string) string {
	if near := spelling.Hint(word, known); near != "" {
		return near
	}
	return "; " + lead + " " + phrase.Join(choices)
}

func (p *reader) header(root *yaml.Node, batches []yamlfile.Document) {
	if !p.isMapping(root, "a record", "game: NAME") {
		return
	}
	// A newer format may have keys that this one lacks, so it is checked first.
	for key, value := range yamlfile.Pairs(root) {
		if fold(key.Value) == "format" {
			p.format(value)
		}
	}
	values := p.keyed(root, "a record", headerKeys)
	if p.err != nil {
		return
	}
	p.locate(root)
	r := p.record
	for _, key := range headerKeys {
		n := values[key]
		if yamlfile.IsNull(n) {
			n = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!null", Line: r.LineOf(key)}
		}
		switch key {
		case "game":
			r.Game = p.text(n, `"game"`)
			if r.Game == "" {
				p.fail(n, `the record names no game; add "game: NAME"`)
			}
		case "variants":
			r.Variants = p.names(n, key)
		case "options":
			r.Options = p.assignments(n, `"options"`, "{NAME: VALUE}")
		case "players":
			p.players(n)
		case "display-names":
			r.DisplayNames = p.displayNames(n)
		case "seed":
			r.Seed = p.text(n, `"seed"`)
			if r.Seed != "" && !seedPattern().MatchString(r.Seed) {
				p.fail(n, "the seed must be a whole number or 64 hexadecimal digits, not %s", yamlfile.Describe(n))
			}
		case "rules":
			r.Fingerprint = p.text(n, `"rules"`)
		case "question-offset":
			r.QuestionOffset = p.questionOffset(n)
		case "meta":
			r.Meta = readHeaderMeta(n)
		case "start":
			r.Start = p.start(n)
		case "moves":
			p.moves(n, batches)
		case "result":
			r.Result = p.result(n)
		}
	}
	if r.PlayersImplied && p.named > 0 {
		r.Players = r.Players[:p.named]
	} else if r.PlayersImplied {
		r.Players = nil
	}
}

// locate notes the lines of each header key.
func (p *reader) locate(root *yaml.Node) {
	for key, value := range yamlfile.Pairs(root) {
		at := place{first: key.Line, last: key.Line, key: fold(key.Value)}
		p.record.lines[at.key] = key.Line
		if at.key != "moves" && !yamlfile.IsNull(value) {
			at.last = lastLine(value)
		}
		if p.commented {
			p.places = append(p.places, at)
		}
	}
}

func (p *reader) questionOffset(n *yaml.Node) int {
	text := p.text(n, `"question-offset"`)
	offset, err := strconv.ParseUint(text, 10, 30)
	if err != nil && text != "" {
		p.fail(n, `"question-offset" must be a whole number below a billion, not %s`, yamlfile.Describe(n))
	}
	return int(offset)
}

func (p *reader) format(n *yaml.Node) {
	switch version, _ := strconv.Atoi(p.text(n, `"format"`)); {
	case version > Format:
		p.fail(n, "the record is in format %d, which is newer than this Grimoire reads (format %d); update Grimoire", version, Format)
	case version < 1 && !yamlfile.IsNull(n):
		p.fail(n, `"format" must be %d, not %s`, Format, yamlfile.Describe(n))
	}
}

// names reads a list whose brackets may be left out: `players: red, green`.
func (p *reader) names(n *yaml.Node, what string) []string {
	if n.Kind != yaml.ScalarNode || n.Style != 0 || yamlfile.IsNull(n) {
		return p.list(n, what)
	}
	var names []string
	for name := range strings.SplitSeq(n.Value, ",") {
		name = strings.TrimSpace(name)
		if name != "" {
			names = append(names, name)
		}
	}
	return names
}

func (p *reader) players(n *yaml.Node) {
	r := p.record
	r.Players = p.names(n, "players")
	if len(r.Players) == 0 {
		r.Players, r.PlayersImplied = DefaultPlayers(), true
	} else if err := CheckPlayers(r.Players); err != nil {
		cut := yamlfile.CutHint(n)
		for _, item := range n.Content {
			if cut == "" {
				cut = yamlfile.CutHint(item)
			}
		}
		p.fail(n, "%v%s", err, cut)
	}
	p.seats = make(map[string]int, len(r.Players))
	for seat, name := range r.Players {
		p.seats[fold(name)] = seat
	}
}

func (p *reader) displayNames(n *yaml.Node) map[string]string {
	if yamlfile.IsNull(n) || !p.isMapping(n, `"display-names"`, "{PLAYER: NAME}") || len(n.Content) == 0 {
		return nil
	}
	names := map[string]string{}
	for key, value := range yamlfile.Pairs(n) {
		player, name := p.player(key, key.Value, nil), p.text(value, "a display name")
		if err := CheckDisplayName(name); err != nil {
			p.fail(value, "%v", err)
		} else if _, twice := names[player]; twice {
			p.fail(key, "%s has a display name already", player)
		}
		names[player] = name
	}
	return names
}

// player returns the header's spelling of a name. Others are the further words
// that might have been meant.
func (p *reader) player(n *yaml.Node, name string, others []string) string {
	if p.err != nil {
		return ""
	}
	players := p.record.Players
	if seat, ok := p.seats[fold(name)]; ok {
		p.named = max(p.named, seat+1)
		return players[seat]
	}
	lead := "the players are"
	if p.record.PlayersImplied {
		lead = `list the names under "players", or use`
	}
	mend := hint(name, slices.Concat(players, others), lead, players)
	if others != nil && slices.Contains(headerKeys, fold(name)) {
		mend = "; it is a key of the record itself, so write it with no indent or dash"
	}
	p.fail(n, "%s is not a player%s", yamlfile.Quote(name), mend)
	return ""
}

func (p *reader) start(n *yaml.Node) *Start {
	if yamlfile.IsNull(n) || !p.isMapping(n, `"start"`, "{at: ENTRY, set: {PATH: VALUE}}") {
		return nil
	}
	values := p.keyed(n, `"start"`, startKeys)
	start := &Start{Line: p.record.LineOf("start"), Set: p.assignments(values["set"], `"set"`, "{PATH: VALUE}")}
	switch at := values["at"]; {
	case yamlfile.IsNull(at):
	case at.Kind == yaml.MappingNode && len(at.Content) == 2 && at.Content[0].Value != "":
		start.At.Verb = at.Content[0].Value
		for _, argument := range p.assignments(at.Content[1], `"at"`, "{ENTRY: {NAME: VALUE}}") {
			start.At.Fields = append(start.At.Fields, Field{argument.Path, argument.Values})
		}
	case at.Kind == yaml.ScalarNode:
		var err error
		start.At, err = p.parseMove(at)
		if err != nil {
			p.fail(at, `cannot read "at": %v`, err)
		}
	default:
		p.fail(at, "\"at\" must look like `ENTRY NAME=VALUE` or `{ENTRY: {NAME: VALUE}}`")
	}
	return start
}

func (p *reader) result(n *yaml.Node) *Result {
	if yamlfile.IsNull(n) || !p.isMapping(n, `"result"`, "{winners: [PLAYER]}") {
		return nil
	}
	winners := p.keyed(n, `"result"`, resultKeys)["winners"]
	if yamlfile.IsNull(winners) {
		p.fail(n, `"result" needs "winners"; write "winners: []" for a draw`)
		return nil
	}
	result := &Result{Line: p.record.LineOf("result")}
	for _, name := range p.names(winners, "winners") {
		result.Winners = append(result.Winners, p.player(winners, name, nil))
	}
	return result
}
