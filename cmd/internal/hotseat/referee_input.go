package hotseat

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/spelling"
)

func (r *Referee) promptText() string {
	switch {
	case r.halt != nil:
		return "stopped> "
	case r.replaying || r.player == "" || r.Bots[r.player] != nil:
		return "debug> "
	}
	return terminal.Clean(r.player) + "> "
}

// obey carries out one line.
func (r *Referee) obey() {
	line := r.pending
	r.pending = ""
	if r.ended = r.ctx.Err(); r.ended == nil && line == "" {
		line, r.ended = r.Input.Line(r.promptText(), r.complete)
	}
	if r.ended != nil {
		return
	}
	line = strings.TrimSpace(line)
	found, rest := r.commandOf(line)
	switch {
	case r.halt != nil && (found.when == givesUp || found.when == betweenMoves && r.halt.Failed):
		r.pending, r.botsWait = line, true
		r.resume(inside.Abandon)
	case r.halt != nil && found.when == betweenMoves:
		r.complain(r.unknownOr(line, errors.New(`a move is running; let it "continue", or give it up with "back"`)))
	default:
		r.complain(found.run(r, rest))
	}
}

// commandOf takes a line that is no command for a move. A game's verb wins over a command, which is then written with a slash.
func (r *Referee) commandOf(line string) (found command, rest string) {
	word, rest, _ := strings.Cut(line, " ")
	if _, _, hasPlayer := r.playerOf(line); !hasPlayer && !r.debugger.IsVerb(word) {
		name := strings.TrimPrefix(strings.ToLower(word), "/")
		if alias, isAlias := aliases[name]; isAlias {
			name = alias
		}
		if at := slices.IndexFunc(refereeCommands(), func(c command) bool { return c.name() == name }); at >= 0 {
			return refereeCommands()[at], strings.TrimSpace(rest)
		} else if line == "" || line[0] == '#' {
			return command{run: func(*Referee, string) error { return nil }}, ""
		}
	}
	return command{when: betweenMoves, run: (*Referee).move}, line
}

// playerOf takes a "PLAYER:" off a line. Without one it gives the player who is to move.
func (r *Referee) playerOf(line string) (player, rest string, isNamed bool) {
	if name, rest, found := strings.Cut(line, ":"); found {
		if player, known := r.playerNamed(name); known {
			return player, strings.TrimSpace(rest), true
		}
	}
	if r.player == "" {
		return r.about.Players[0], line, false
	}
	return r.player, line, false
}

func (r *Referee) playerNamed(name string) (player string, known bool) {
	at := slices.IndexFunc(r.about.Players, func(player string) bool { return spelling.Fold(player) == spelling.Fold(strings.TrimSpace(name)) })
	if at < 0 {
		return "", false
	}
	return r.about.Players[at], true
}

// unknownOr says so if a line begins with neither a verb nor a command.
func (r *Referee) unknownOr(line string, otherwise error) error {
	_, text, _ := r.playerOf(line)
	word, _, _ := strings.Cut(text, " ")
	if r.debugger.IsVerb(word) || strings.EqualFold(word, "resign") {
		return otherwise
	}
	known := r.firstWords()
	for i := range known {
		known[i] = strings.TrimSpace(known[i])
	}
	return errors.New(`there is no move or command "` + word + `"` + cmp.Or(spelling.Hint(word, known), `; "help" lists the commands`))
}
