package hotseat

import (
	"regexp"
	"slices"
	"strings"
)

// luaName is a name that is being typed, after an object that is named without any call.
var luaName = regexp.MustCompile(`(?:([A-Za-z_][\w.]*(?:\[\d+\][\w.]*)*)[.:])?(\w*)$`)

// complete is the package's complete, with the referee's commands.
func (r *Referee) complete(typed string) (lines []string) {
	cut := strings.LastIndexAny(typed, " =,") + 1
	first, rest, _ := strings.Cut(typed[:cut], " ")
	found, _ := r.commandOf(first)
	var words []string
	switch name := found.name(); {
	case first == "":
		words = r.firstWords()
	case name == "eval" || name == "stop" && strings.Contains(rest, " if "):
		parts := luaName.FindStringSubmatch(typed)
		cut, words = len(typed)-len(parts[2]), r.debugger.Names(r.ctx, r.level(), parts[1])
	case name == "give" && rest != "", (name == "set" || name == "expect") && rest != "":
		words = r.cards()
	case rest == "":
		words = r.arguments(name)
	}
	for _, word := range words {
		if line := typed[:cut] + word; strings.HasPrefix(strings.ToLower(word), strings.ToLower(typed[cut:])) && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	if name := found.name(); first != "" && (name == "" || name == "why") {
		lines = append(lines, r.completeMove(typed)...)
	}
	return lines
}

// completeMove also takes a move that begins with "PLAYER:".
func (r *Referee) completeMove(typed string) (lines []string) {
	if r.halt != nil {
		return nil // nobody is asked, and in the set-up there is no game yet
	}
	player, _, isNamed := r.playerOf(typed)
	question, err := r.Game.QuestionContext(r.ctx, player)
	if err != nil {
		return nil
	}
	move := typed
	if isNamed {
		move = strings.TrimLeft(typed[strings.IndexByte(typed, ':')+1:], " ")
	}
	for _, line := range complete(question, r.about, move) {
		if !isNamed || !slices.Contains(commandNames(), line) {
			lines = append(lines, typed[:len(typed)-len(move)]+line)
		}
	}
	return lines
}

func (r *Referee) firstWords() (words []string) {
	if r.question != nil && r.halt == nil {
		words = append(verbs(r.question), "resign")
	}
	for _, c := range refereeCommands() {
		if name := c.name(); r.debugger.IsVerb(name) {
			words = append(words, "/"+name)
		} else {
			words = append(words, name)
		}
	}
	return words
}

// arguments lists what may come first after a command.
func (r *Referee) arguments(command string) (words []string) {
	switch command {
	case "state", "set", "expect":
		return r.debugger.Paths()
	case "why":
		return append(r.debugger.Paths(), r.cards()...)
	case "stop":
		return append(r.debugger.Places(), r.debugger.Paths()...)
	case "give":
		words = slices.Clone(r.about.Players)
		for _, zone := range r.debugger.Game().View("").Zones {
			words = append(words, zone.Path)
		}
	case "view", "log", "moves":
		return r.about.Players
	case "trace":
		return []string{"on", "off"}
	case "unstop":
		return []string{"all"}
	case "help":
		for _, c := range refereeCommands() {
			words = append(words, c.name())
		}
		for _, topic := range topics(r.about) {
			words = append(words, topic.Name)
		}
	}
	return words
}

func (r *Referee) cards() (ids []string) {
	for _, list := range r.about.Components {
		for _, component := range list.Components {
			ids = append(ids, component.ID)
		}
	}
	return ids
}
