package hotseat

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/narrate"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// Session plays one game at the keyboard, and shows each person only what they may know.
type Session struct {
	Game *runtime.Game
	// Bots holds a policy for each seat that no person plays.
	Bots  map[string]runtime.Policy
	Input Input
	Out   *terminal.Printer
	// Screens clears the terminal between people, and after a glimpse.
	Screens bool
	// Save is called after every move.
	Save func(*runtime.Game) error
	// Racing decides who comes first in a race.
	Racing *rand.Rand

	narrator *narrate.Narrator
	cursors  map[string]int
	seated   string // the person at the keyboard
	spoke    string // who had the last word in a negotiation
	secrets  bool   // the screen holds something that only they may see
}

// errQuit ends the session with the game unfinished.
var errQuit = errors.New("quit")

// Run plays until the game ends, the input does, or someone quits.
func (s *Session) Run(ctx context.Context) error {
	s.narrator = &narrate.Narrator{Out: s.Out, Players: s.Game.Rules().Players(), Width: terminal.Width(s.Out.Out)}
	s.cursors = map[string]int{}
	for _, player := range s.people() {
		// A resumed game does not show its glimpses again.
		if s.Game.Moves() > 0 {
			_, s.cursors[player] = s.Game.Log(player, 0)
		}
	}
	for s.Game.Result() == nil {
		if err := ctx.Err(); err != nil {
			return err // as when the output fails, after which nobody sees what they play
		}
		err := s.turn(ctx, s.nextToMove())
		if errors.Is(err, errQuit) || errors.Is(err, io.EOF) {
			return nil
		}
		err = errors.Join(err, s.Save(s.Game))
		if err != nil {
			return err
		}
	}
	return s.showEnd()
}

func (s *Session) language() *lang.Language { return lang.Of(s.Game.Rules()) }

func (s *Session) people() []string {
	return slices.DeleteFunc(s.Game.Rules().Players(), func(player string) bool { return s.Bots[player] != nil })
}

// nextToMove keeps the keyboard where it is if it can.
func (s *Session) nextToMove() string {
	asked := s.Game.Asked()
	if question, err := s.Game.Question(asked[0]); err == nil && question.Mode == "race" {
		return s.nextInRace(asked, question.Open)
	}
	s.spoke = ""
	if slices.Contains(asked, s.seated) {
		return s.seated
	}
	return asked[0]
}

// nextInRace picks among those who have a move: by chance, or in a negotiation round the table.
func (s *Session) nextInRace(asked []string, open bool) string {
	players := s.Game.Rules().Players()
	after := slices.Index(players, s.spoke) + 1
	able := slices.DeleteFunc(slices.Concat(players[after:], players[:after]), func(player string) bool {
		if !slices.Contains(asked, player) {
			return true
		}
		question, err := s.Game.Question(player) // an error comes again with the player's turn
		return err == nil && question.Count() == 0
	})
	if !open {
		s.spoke = ""
		return able[s.Racing.IntN(len(able))]
	}
	s.spoke = able[0]
	return s.spoke
}

func (s *Session) turn(ctx context.Context, player string) error {
	if bot := s.Bots[player]; bot != nil {
		move, err := bot.Choose(ctx, s.Game.Seat(player))
		if err == nil {
			err = s.Game.Apply(player, move)
		}
		if err == nil && len(s.people()) == 0 {
			err = s.catchUp(runtime.Onlooker)
		}
		return err
	}
	question, err := s.Game.Question(player)
	if err != nil {
		return err
	}
	if err := s.handOver(player); err != nil {
		return err
	}
	if err := s.catchUp(player); err != nil {
		return err
	}
	s.showView(player)
	s.secrets = s.secrets || question.Mode == "sealed" || s.seesSecrets(player)
	return s.prompt(ctx, question)
}

func (s *Session) seesSecrets(player string) bool {
	own, _ := s.Game.Log(player, s.cursors[player])
	_, public := s.Game.Log(runtime.Onlooker, 0)
	_, told := s.Game.Log(player, 0)
	return told != public || slices.ContainsFunc(own, func(e runtime.Event) bool { return e.Type == "glimpse" || e.Type == "show" }) ||
		!slices.Equal(s.Game.View(player).Text(), s.Game.View(runtime.Onlooker).Text())
}

// handOver puts up a screen between two people, unless neither has anything to hide.
func (s *Session) handOver(player string) error {
	previous := s.seated
	s.seated = player
	if previous == player || len(s.people()) < 2 || !s.Screens || !s.secrets && !s.seesSecrets(player) {
		return nil
	}
	s.clear()
	if previous != "" {
		s.retellPublicly(previous)
	}
	s.secrets = false
	return s.pause(terminal.Clean(s.language().Say("Give the keyboard to {player}, and press Enter.", player)) + " ")
}

// pause waits for Enter. Whoever types "quit" here must not be shown the next screen.
func (s *Session) pause(prompt string) error {
	line, err := s.Input.Line(prompt, nil)
	if word := strings.ToLower(strings.TrimSpace(line)); word == "quit" || word == "exit" {
		return errQuit
	}
	return err
}

// retellPublicly shows the person who has just moved what all may know of its outcome.
func (s *Session) retellPublicly(previous string) {
	events, cursor := s.Game.Log(runtime.Onlooker, s.cursors[runtime.Onlooker])
	s.cursors[runtime.Onlooker] = cursor
	last := slices.IndexFunc(events, func(e runtime.Event) bool { return e.Player == previous })
	for _, event := range events[max(last, 0):] {
		s.narrator.Event("", event)
	}
}

func (s *Session) clear() {
	// The third sequence also empties the scrollback.
	_, _ = io.WriteString(s.Out.Out, "\x1b[H\x1b[2J\x1b[3J")
}

// catchUp tells a viewer what has happened since they last looked.
func (s *Session) catchUp(viewer string) error {
	events, cursor := s.Game.Events(viewer, s.cursors[viewer])
	s.cursors[viewer] = cursor
	for _, event := range events {
		s.narrator.Event("", event)
		if event.Glimpse && s.Screens {
			err := s.pause(terminal.Clean(s.language().Say("Remember this, and press Enter.")) + " ")
			s.clear()
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Session) showView(viewer string) {
	s.Out.Line()
	s.narrator.Lines("", s.Game.View(viewer).Text())
}

func (s *Session) showEnd() error {
	viewer := runtime.Onlooker
	if people := s.people(); len(people) == 1 {
		viewer = people[0]
	} else if s.seated != "" {
		s.cursors[viewer] = s.sinceLastMoveOf(s.seated)
	}
	err := s.catchUp(viewer)
	s.showView(viewer)
	return err
}

// sinceLastMoveOf is the onlooker's cursor just before a player's last move.
func (s *Session) sinceLastMoveOf(player string) int {
	events, _ := s.Game.Log(runtime.Onlooker, 0)
	for cursor, event := range slices.Backward(events) {
		if event.Player == player || event.Type == "resign" {
			return cursor
		}
	}
	return 0
}
