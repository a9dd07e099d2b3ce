package hotseat

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/cmd/internal/catalog"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
)

var commandHelp = []catalog.Row{
	{Name: "help [NAME]", Text: lang.Mark("This list, or the text of a card, a rule or a move.")},
	{Name: "why MOVE", Text: lang.Mark("Whether a move is legal, and if not by which rule. It plays nothing.")},
	{Name: "moves", Text: lang.Mark("The legal moves, and what the cards in them do.")},
	{Name: "view", Text: lang.Mark("The position.")},
	{Name: "log", Text: lang.Mark("The game so far.")},
	{Name: "wait", Text: lang.Mark("Let the others move first, when several are asked and the first answer counts.")},
	{Name: "undo", Text: lang.Mark("Take back your last move, and all that came after it.")},
	{Name: "resign", Text: lang.Mark("Give up.")},
	{Name: "quit", Text: lang.Mark("Stop. The game is saved, and can be resumed.")},
}

func commandNames() (names []string) {
	for _, row := range commandHelp {
		names = append(names, strings.Fields(row.Name)[0])
	}
	return names
}

// prompt reads lines until one changes the game.
func (s *Session) prompt(ctx context.Context, question *runtime.Question) error {
	about := s.Game.Rules().Describe()
	s.showMoves(question)
	for {
		line, err := s.Input.Line(terminal.Clean(question.Player)+"> ", func(typed string) []string { return complete(question, about, typed) })
		if err != nil {
			return err
		}
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		word, rest = strings.ToLower(word), strings.TrimSpace(rest)
		// A game's verb wins over a command of the same name, which is then written with a slash.
		if slices.ContainsFunc(about.Verbs, func(verb runtime.VerbInfo) bool { return verb.ID == word }) {
			word = "move"
		}
		switch strings.TrimPrefix(word, "/") {
		case "":
			s.showMoves(question)
		case "help", "?":
			s.help(about, rest)
		case "why":
			err := try(question.Player, rest, s.Game.Check)
			if err == nil {
				s.Out.Line(s.language().Say("That is legal."))
			} else if err := s.report(err); err != nil {
				return err
			}
		case "moves":
			s.showMoves(question)
			s.explainChoices(about, question)
		case "view":
			s.showView(question.Player)
		case "log":
			events, _ := s.Game.Log(question.Player, 0)
			for _, event := range events {
				s.narrator.Event("", event)
			}
		case "wait":
			if question.Mode == "race" {
				return nil
			}
			s.Out.Line(s.language().Say("The game waits for you."))
		case "undo":
			if undone, err := s.undo(ctx, question.Player); undone || err != nil {
				return err
			}
		case "quit", "exit":
			return errQuit
		default:
			err := try(question.Player, line, s.Game.Apply)
			if err == nil {
				s.secrets = s.secrets || s.seesSecrets(question.Player)
				return nil
			} else if err := s.report(err); err != nil {
				return err
			}
		}
	}
}

func (s *Session) showMoves(question *runtime.Question) {
	if question.Prompt != nil {
		s.narrator.Lines("", []string{question.Prompt.Text})
	}
	s.narrator.Lines("", question.RotationText())
	s.narrator.Lines("", []string{s.language().Say("Legal: {moves}", question.Summary)})
	if example := amountsExample(question); example != "" {
		s.narrator.Lines("", []string{s.language().Say("Write amounts as in {example}", example)})
	}
	if question.Open {
		s.Out.Line(s.language().Say(`Anyone may move. Type "wait" to let the others go first.`))
	}
}

// amountsExample shows the notation of amounts with goods that are on offer, if any are.
func amountsExample(question *runtime.Question) (example string) {
	for _, offer := range question.Offers {
		for _, field := range offer.Fields {
			if field.Type == "amounts" && len(field.Choices) > 0 {
				example = field.ID + "=2x" + field.Choices[0].Word
				if len(field.Choices) > 1 {
					example += "," + field.Choices[1].Word
				}
			}
		}
	}
	return example
}

// explainChoices gives the text of each card that a move can name.
func (s *Session) explainChoices(about *runtime.Description, question *runtime.Question) {
	offered := map[string]bool{}
	for _, offer := range question.Offers {
		for _, field := range offer.Fields {
			for _, choice := range field.Choices {
				offered[choice.Word] = true
				if choice.Value.Piece != nil {
					offered[choice.Value.Piece.Kind] = true
				}
			}
		}
	}
	var rows []catalog.Row
	for _, list := range about.Components {
		for _, component := range list.Components {
			if offered[component.ID] && component.Text != "" {
				rows = append(rows, catalog.Row{Name: component.ID, Text: component.Name + ". " + component.Text})
			}
		}
	}
	catalog.Rows(s.Out, rows)
}

func try(player, text string, play func(string, runtime.Move) error) error {
	move, err := runtime.ParseMove(text)
	if err != nil {
		return err
	}
	return play(player, move)
}

// report says why a move failed. A script's fault is told too, so that the designer
// can go on with another move. A fault in Grimoire itself is returned.
func (s *Session) report(err error) error {
	var refusal *runtime.Refusal
	switch {
	case errors.As(err, new(*runtime.InternalError)):
		return err
	case errors.As(err, &refusal):
		lines := refusal.Explain()
		s.Out.Line(terminal.Red.Of(lines[0]))
		s.narrator.Lines("  ", lines[1:])
		if refusal.Reason == "unknown-verb" {
			s.Out.Line("  ", s.language().Say(`"help" lists the commands.`))
		}
	default:
		s.Out.Line(terminal.Red.Of(err.Error()))
		s.narrator.Lines("  ", callstack.Lines(callstack.Of(err)))
	}
	return nil
}

func (s *Session) undo(ctx context.Context, player string) (bool, error) {
	undo, err := s.Game.Undo(ctx, player)
	if errors.Is(err, runtime.ErrNothingToUndo) {
		s.Out.Line(s.language().Say("You have made no move yet."))
		return false, nil
	} else if err != nil {
		return false, err
	}
	s.Game = undo.Game
	for _, viewer := range append(s.people(), runtime.Onlooker) {
		_, told := s.Game.Log(viewer, 0)
		s.cursors[viewer] = min(s.cursors[viewer], told)
	}
	s.Out.Line(s.language().Say("Moves taken back: {number}.", undo.Moves))
	if undo.Drew || undo.Disclosed {
		s.Out.Line(terminal.Yellow.Of(s.language().Say("Someone has now seen what they should not yet know.")))
	}
	return true, nil
}

func topics(about *runtime.Description) (rows []catalog.Row) {
	for _, verb := range about.Verbs {
		rows = append(rows, catalog.Row{Name: verb.ID, Text: strings.TrimSpace(verb.Label + ". " + verb.Text)})
	}
	for _, list := range about.Components {
		for _, component := range list.Components {
			rows = append(rows, catalog.Row{Name: component.ID, Text: component.Name + ". " + component.Text})
		}
	}
	for _, rule := range about.Rules {
		rows = append(rows, catalog.Row{Name: rule.ID, Text: strings.Join(rule.Explain(), " ")})
	}
	return rows
}

func (s *Session) help(about *runtime.Description, topic string) {
	if topic == "" {
		s.Out.Line(s.language().Say("Type a move, with its fields by name or by position. Tab completes it, and a second Tab lists the choices."))
		rows := slices.Clone(commandHelp)
		for i := range rows {
			rows[i].Text = s.language().Translate("", rows[i].Text)
		}
		catalog.Rows(s.Out, rows)
		return
	}
	var names []string
	found := slices.DeleteFunc(topics(about), func(row catalog.Row) bool {
		names = append(names, row.Name)
		printed, _, _ := strings.Cut(row.Text, ".")
		isTopic := func(name string) bool { return spelling.Fold(name) == spelling.Fold(topic) }
		return !isTopic(row.Name) && !strings.EqualFold(printed, topic) && !slices.ContainsFunc(s.language().Typed(row.Name), isTopic)
	})
	if len(found) == 0 {
		hint := ""
		if meant := spelling.Nearest(topic, names); meant != "" {
			hint = s.language().Say(`; did you mean "{name}"?`, meant)
		}
		s.Out.Line(s.language().Say(`There is no card, rule or move "{name}"{hint}`, topic, hint))
	}
	catalog.Rows(s.Out, found)
}
