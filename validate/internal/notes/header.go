package notes

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/lazy"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// header is what a section's "key: value" rows say, as YAML for the record's own parser.
type header struct {
	snippet
	// keys holds the line of each key.
	keys map[string]int
	// seats is the number of players, if only that is given.
	seats int
	// result waits until the players are known.
	result *row
}

// headerKeys maps the keys that people write to those of a record.
var headerKeys = map[string]string{
	"format": "format", "game": "game", "variants": "variants", "variant": "variants", "options": "options", "option": "options",
	"players": "players", "seed": "seed", "rules": "rules", "question-offset": "question-offset", "meta": "meta",
	"start": "start", "moves": "moves", "result": "result", "winner": "result", "winners": "result",
}

// keyValues holds what the value must look like where a key is an everyday word too,
// as in "Start: 19:30" or "Rules: the usual".
var keyValues = map[string]func() *regexp.Regexp{
	"format": lazy.Regexp(`^\d+\s*(#|$)`),
	"game":   lazy.Regexp(`^[^\d#]|^\d+\pL`),
	"rules":  lazy.Regexp(`^"?[0-9a-f]{8,}"?\s*(#|$)`),
	"start":  lazy.Regexp(`^([{#]|$)`),
	"moves":  lazy.Regexp(`^([\[#]|$)`),
}

var keyAndValue = lazy.Regexp(`(?s)^"?(\pL[\pL\d _-]{0,40}?)"?( *[:=][\s;,|]*| *[\t;,|][\s;,|]*)(.*?)[\s;,|]*$`)

// label splits a row such as "Date: 4 March", or "Date;4 March" in a sheet.
func (r *row) label() (key, value string, hasColon bool) {
	parts := keyAndValue().FindStringSubmatch(r.text)
	if parts == nil || r.heading {
		return "", "", false
	}
	return keyOf(parts[1]), parts[3], strings.ContainsAny(parts[2], ":=")
}

// headerKey gives the record's key that a row sets, or "".
func (r *row) headerKey() (key, value string) {
	if r.text == "Players" || strings.EqualFold(r.text, "players") && !r.heading {
		return "players", ""
	}
	written, value, _ := r.label()
	key = headerKeys[written]
	if key == "" || key == "meta" && r.indent > 0 || keyValues[key] != nil && !keyValues[key]().MatchString(value) {
		return "", ""
	}
	if _, isSheetHeader := r.labelledColumns(); isSheetHeader {
		return "", ""
	}
	return key, value
}

var trailingComment = lazy.Regexp(`(^|\s)#(\s.*|$)`)

func withoutComment(value string) string {
	return strings.TrimSpace(trailingComment().ReplaceAllString(value, ""))
}

func gameName(value string) string { return unquoted(strings.TrimSuffix(withoutComment(value), ".")) }

func (s *section) readHeader() error {
	s.header.keys = map[string]int{}
	for i := range s.rows {
		if key, value := s.rows[i].headerKey(); key != "" && !s.rows[i].taken {
			if err := s.takeKey(i, key, value); err != nil {
				return err
			}
		}
	}
	if s.header.keys["game"] == 0 {
		s.header.keys["game"] = max(s.game.line, s.firstRow().line)
		s.header.add(s.header.keys["game"], "game: "+strconv.Quote(s.game.id))
	}
	parsed, err := s.header.parse(s.file)
	if err != nil {
		return err
	}
	// A new record, since the parsed one knows its keys by the snippet's lines.
	s.rec = &record.Record{File: s.name, Line: s.firstRow().line, Game: parsed.Game, Variants: parsed.Variants, Options: parsed.Options,
		Players: parsed.Players, Seed: parsed.Seed, Fingerprint: parsed.Fingerprint, QuestionOffset: parsed.QuestionOffset,
		Start: parsed.Start, Meta: parsed.Meta}
	s.inherit()
	rules, err := s.LoadBare(&record.Record{File: s.name, Line: s.rec.Line, Game: s.rec.Game, Variants: s.rec.Variants, PlayersImplied: true})
	if err != nil && s.words == nil {
		return s.withLine(s.header.keys["game"], err)
	} else if err != nil {
		return s.withLine(s.header.keys["variants"], err)
	}
	s.words = s.newVocabulary(rules)
	s.takeOptions()
	s.completePlayers()
	return nil
}

// withLine gives a fault of the record as a whole the line that caused it.
func (s *section) withLine(line int, err error) error {
	if fault, ok := errors.AsType[*problem.Error](err); ok && line > 0 && fault.File == s.name && fault.Line == s.rec.Line {
		return s.errorAt(line, "%s", fault.Message)
	}
	return err
}

// inherit lets "Game 2" go on under the rules of the game before it.
func (s *section) inherit() {
	if s.before == nil || s.game.strength != byDefault || s.before.Game != s.rec.Game {
		return
	}
	if s.header.keys["variants"]+s.header.keys["options"] == 0 && len(s.before.Variants)+len(s.before.Options) > 0 {
		s.rec.Variants, s.rec.Options = s.before.Variants, slices.Clip(s.before.Options)
		s.remark(s.rec.Line, "it keeps the variants and options of the game before it")
	}
}

// takeKey adds the key in a row to the header, with the rows that continue its value.
func (s *section) takeKey(i int, key, value string) error {
	r, h := &s.rows[i], &s.header
	if first := h.keys[key]; first != 0 && key != "moves" {
		return s.errorAt(r.line, "%q is given twice, here and on line %d", key, first)
	}
	h.keys[key] = r.line
	plain := withoutComment(value)
	if key == "moves" && strings.HasPrefix(plain, "[") {
		return nil // the body reads it
	}
	r.taken = true
	if plain != value && !strings.ContainsAny(plain, "[{") {
		s.remark(r.line, "on line %d, %s was taken for a comment", r.line, yamlfile.Quote(strings.TrimSpace(value[len(plain):])))
	}
	switch {
	case key == "moves":
	case key == "result":
		h.result = &row{line: r.line, text: strings.Join(s.continued(i, value).lines, "\n")}
	case (key == "players" || key == "variants") && !strings.HasPrefix(plain, "["):
		h.add(r.line, key+": ["+strings.Join(s.listItems(i, key, plain), ", ")+"]")
	case key == "options" && plain != "" && plain[0] != '{':
		h.add(r.line, "options: "+optionsAsYAML(plain))
	case key == "game":
		h.add(r.line, "game: "+strconv.Quote(gameName(value)))
	default:
		h.append(s.continued(i, key+": "+value))
	}
	return nil
}

var (
	betweenNames = lazy.Regexp(`(?i)\s*[,;|\t]\s*(and\s+)?|\s+(and|vs\.?|v\.?|versus|against|[&+/–—-])\s+`)
	itemNumber   = lazy.Regexp(`^\d+[.)]\s+`)
	nameAndAside = lazy.Regexp(`^(.+?)\s+(\(.*\))$`)
	nothing      = lazy.Regexp(`(?i)^(none|no|null|~|-|–|n/a|)$`)
)

// listItems gives the items of a list of players or variants, in quotes. They stand after
// the key, or on the rows below it.
func (s *section) listItems(i int, key, value string) (items []string) {
	line := s.rows[i].line
	if seats, err := strconv.Atoi(value); err == nil && key == "players" {
		s.header.seats = seats
		return nil
	}
	if value == "" {
		value = strings.Join(s.itemsBelow(i), ",")
	}
	if nothing().MatchString(value) {
		return nil
	}
	if last := value[strings.LastIndexAny(value, " ,")+1:]; len(last) > len("M.") {
		value = strings.TrimSuffix(value, ".")
	}
	if inside := unquoted(value); betweenNames().MatchString(inside) {
		value = inside // a sheet's cell
	}
	for _, item := range betweenNames().Split(value, -1) {
		if parts := nameAndAside().FindStringSubmatch(item); parts != nil {
			item = parts[1]
			s.remark(line, "on line %d, %s was taken for a comment", line, yamlfile.Quote(parts[2]))
		}
		if item != "" {
			items = append(items, strconv.Quote(unquoted(item)))
		}
	}
	return items
}

func (s *section) itemsBelow(i int) (items []string) {
	for j := i + 1; j < len(s.rows); j++ {
		r := &s.rows[j]
		if r.text == "" && items == nil {
			continue
		}
		if r.text == "" || r.heading || strings.Contains(r.text, ":") || roundHeading().MatchString(r.text) || s.words != nil && s.words.looksLikeMoves(r) {
			break
		}
		r.taken, items = true, append(items, withoutComment(itemNumber().ReplaceAllString(r.text, "")))
	}
	return items
}

var option = lazy.Regexp(`^\s*([\pL_][\pL\d_ -]*?)\s*(?:[=:]\s*|\s)(\S.*?)\s*$`)

// optionsAsYAML reads "mana=30, figures=owl, bat". What it cannot read it leaves for
// YAML to refuse.
func optionsAsYAML(value string) string {
	if nothing().MatchString(value) {
		return "{}"
	}
	var pairs []string
	for _, item := range strings.FieldsFunc(optionGap().ReplaceAllString(value, "$1,$2"), func(r rune) bool { return strings.ContainsRune(",;|\t", r) }) {
		item = strings.Trim(item, "[] ")
		if parts := option().FindStringSubmatch(item); parts != nil {
			pairs = append(pairs, strconv.Quote(parts[1])+": ["+strconv.Quote(strings.Trim(parts[2], "[]")))
		} else if pairs != nil {
			pairs[len(pairs)-1] += ", " + strconv.Quote(item)
		} else {
			return strconv.Quote(value)
		}
	}
	for i, pair := range pairs {
		if strings.Contains(pair, `", "`) {
			pairs[i] += "]"
		} else {
			pairs[i] = strings.Replace(pair, `: [`, ": ", 1)
		}
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

// optionGap is the space between two options, as in "mana=30 bridge=13".
var optionGap = lazy.Regexp(`(=[^\s,=]+)\s+([\w-]+=)`)

// takeOptions reads a row such as "Mana: 30" above the moves, which as a title would
// leave the game judged by other rules than it was played by.
func (s *section) takeOptions() {
	for i := range s.rows {
		r := &s.rows[i]
		key, value, _ := r.label()
		if r.taken || s.strict {
			continue
		}
		if s.words.looksLikeMoves(r) {
			return
		}
		if id := s.words.options[key]; id != "" && value != "" {
			values := betweenNames().Split(withoutComment(value), -1)
			if slices.ContainsFunc(s.words.Options, func(o runtime.OptionInfo) bool { return o.ID == id && o.Type == "text" }) {
				values = []string{unquoted(withoutComment(value))}
			}
			r.taken, s.rec.Options = true, append(s.rec.Options, record.Assignment{Line: r.line, Path: id, Values: values, List: len(values) > 1})
			s.remark(r.line, "line %d was taken for the option %s", r.line, id)
		}
	}
}

// completePlayers takes the reader's players if the notes list none, and parts a list
// that has only spaces between its names.
func (s *section) completePlayers() {
	switch players := s.rec.Players; {
	case len(players) == 0:
		s.rec.Players = slices.Clone(s.Players)
	case len(players) == 1 && s.words.MinPlayers > 1 && record.CheckPlayers(strings.Fields(players[0])) == nil:
		s.rec.Players = strings.Fields(players[0])
	}
}
