package hotseat

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/cmd/internal/catalog"
	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/internal/spelling"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// timing says what a command does to a move that has halted.
type timing uint8

const (
	anyTime      timing = iota
	betweenMoves        // it is refused, unless the move has failed
	givesUp             // the move is given up first
)

type command struct {
	usage, text string
	when        timing
	run         func(r *Referee, rest string) error
}

func (c command) name() string {
	name, _, _ := strings.Cut(c.usage, " ")
	return name
}

// aliases are what other debuggers call the commands.
var aliases = map[string]string{"?": "help", "exit": "quit", "=": "eval", "print": "eval", "break": "stop", "watch": "stop", "delete": "unstop",
	"bt": "where", "c": "continue", "s": "step", "n": "next"}

func refereeCommands() []command {
	paced := func(pace inside.Pace) func(*Referee, string) error {
		return func(r *Referee, _ string) error { return r.stepOn(pace) }
	}
	return []command{
		{"state [PATH]", "Every track, field and zone, with all secrets; or those at a path, as in: state red", anyTime, (*Referee).state},
		{"eval LUA", "What Lua gives here, as in: eval #red.hand. It changes nothing.", anyTime, (*Referee).evaluate},
		{"why PATH|CARD|MOVE", "How a value came about, or why a card or a move cannot be played.", anyTime, (*Referee).why},
		{"trace [on|off]", "All that the last move set off, with script lines. With on, the same for each move.", anyTime, (*Referee).trace},
		{"set PATH VALUE", "Change a track, a field or a zone, as a record's set does. Commas join a list.", betweenMoves, (*Referee).set},
		{"give PLAYER|ZONE CARD", "Put a card in a player's hand, or in a zone.", betweenMoves, (*Referee).give},
		{"stop WHERE [if LUA]", "Stop at FILE:LINE, in a function, at a moment, or when a path changes.", anyTime, (*Referee).stop},
		{"stops", "List the stops.", anyTime, (*Referee).listStops},
		{"unstop N|all", "Remove a stop.", anyTime, (*Referee).unstop},
		{"where", "The functions that are running, innermost first.", anyTime, (*Referee).where},
		{"locals [N]", "The locals of the innermost function, or of the Nth. At a stop eval then sees those.", anyTime, (*Referee).locals},
		{"continue", "Go on to the next stop.", anyTime, (*Referee).goOn},
		{"step", "Go on by one line, also into a call.", anyTime, paced(inside.IntoCalls)},
		{"next", "Go on by one line of this function.", anyTime, paced(inside.OverCalls)},
		{"out", "Go on until this function has returned.", anyTime, paced(inside.OutOfCall)},
		{"back [N]", "Take back a move or a set. At a stop, give up the running move.", anyTime, (*Referee).back},
		{"forward [N]", "Play the record's next move, or one that was taken back.", anyTime, (*Referee).forward},
		{"goto N", "Stand after move N, without stopping on the way.", givesUp, (*Referee).goTo},
		{"restart", "Run the set-up again, with the stops.", givesUp, (*Referee).restart},
		{"reload", "Read the game's files again, and play the same moves up to here. At a stop, give up the running move.", anyTime, (*Referee).reload},
		{"expect PATH VALUE", "Say what a path should hold here, for the test.", betweenMoves, (*Referee).expect},
		{"save [FILE]", "Write the game so far as a test, in a new file.", anyTime, (*Referee).saveTest},
		{"moves [PLAYER]", "The legal moves, and what the cards in them do.", betweenMoves, (*Referee).moves},
		{"view [PLAYER]", "The position, as a player sees it.", anyTime, (*Referee).view},
		{"log [PLAYER]", "The game so far, as a player was told it.", anyTime, (*Referee).log},
		{"wait", "Let the others move first, when several are asked and the first answer counts.", betweenMoves, (*Referee).wait},
		{"undo", "Go back to where a person was last asked.", givesUp, (*Referee).undoMoves},
		{"help [NAME]", "This list, or the text of a command, a card, a rule or a move.", anyTime, (*Referee).explain},
		{"quit", "Stop.", anyTime, func(*Referee, string) error { return errQuit }},
	}
}

// usage is the error of a command that was not typed as it must be.
func usage(name string) error {
	at := slices.IndexFunc(refereeCommands(), func(c command) bool { return c.name() == name })
	return fmt.Errorf("write it as: %s", refereeCommands()[at].usage)
}

func (r *Referee) explain(topic string) error {
	var rows []catalog.Row
	for _, c := range refereeCommands() {
		if topic == "" || strings.EqualFold(c.name(), strings.TrimPrefix(topic, "/")) {
			if r.debugger.IsVerb(c.name()) {
				c.usage = "/" + c.usage
			}
			rows = append(rows, catalog.Row{Name: c.usage, Text: c.text})
		}
	}
	if topic == "" {
		r.Out.Line(`Type a move, or "PLAYER: MOVE" for another player. Tab completes moves, paths and Lua's names.`)
	}
	catalog.Rows(r.Out, rows)
	if isTopic := slices.ContainsFunc(topics(r.about), func(row catalog.Row) bool { return strings.EqualFold(row.Name, topic) }); rows == nil || isTopic {
		r.Game = r.debugger.Game()
		r.help(r.about, topic)
	}
	return nil
}

func (r *Referee) level() int {
	if r.halt == nil {
		return 0
	}
	return r.halt.level
}

func (r *Referee) state(path string) error { return r.print(r.debugger.State(r.ctx, path)) }

func (r *Referee) where(string) error { return r.print(r.debugger.Calls(r.ctx, r.level())) }

func (r *Referee) evaluate(source string) error {
	if source == "" {
		return usage("eval")
	}
	return r.print(r.debugger.Evaluate(r.ctx, r.level(), source))
}

// numberIn reads a number from 1, which may be left out.
func numberIn(text, command string, absent int) (int, error) {
	if text == "" {
		return absent, nil
	}
	if n, err := strconv.ParseInt(text, 10, 32); err == nil && n > 0 {
		return int(n), nil
	}
	return 0, fmt.Errorf("%q is no number from 1; %w", text, usage(command))
}

func (r *Referee) locals(text string) error {
	n, err := numberIn(text, "locals", r.level()+1)
	if err != nil {
		return err
	}
	lines, err := r.debugger.Locals(r.ctx, n-1)
	if err == nil && r.halt != nil {
		r.halt.level = n - 1
	}
	return r.print(lines, err)
}

// why answers for each thing that the words can mean.
func (r *Referee) why(line string) error {
	player, text, _ := r.playerOf(line)
	verb, _, _ := strings.Cut(text, " ")
	isPath, isCard, isMove := r.debugger.IsPath(text), r.debugger.IsCard(text), r.debugger.IsVerb(verb) || strings.EqualFold(verb, "resign")
	switch {
	case text == "":
		return usage("why")
	case !isPath && !isCard && !isMove:
		return fmt.Errorf("there is no path, card or move %q%s", text, spelling.Hint(text, slices.Concat(r.debugger.Paths(), r.cards())))
	case isPath:
		if err := r.print(r.debugger.Why(r.ctx, text)); err != nil || r.halt != nil {
			return err
		}
	case r.halt != nil:
		return errors.New(`a move is running, so nobody is asked; let it "continue", or give it up with "back"`)
	}
	if isCard {
		return r.print(r.debugger.WhyNot(r.ctx, player, text))
	}
	if !isMove {
		return nil
	}
	err := try(player, text, func(player string, move runtime.Move) error { return r.debugger.Check(r.ctx, player, move) })
	if err == nil {
		r.Out.Line(r.language().Say("That is legal."))
	}
	return err
}

func (r *Referee) trace(word string) error {
	switch strings.ToLower(word) {
	case "on", "off":
		r.narrator.Trace = strings.EqualFold(word, "on")
		return nil
	case "":
	default:
		return usage("trace")
	}
	events, _ := r.debugger.Game().Log(runtime.Referee, 0)
	// Sealed answers are opened together, so the last move may be several.
	from := 0
	for i, event := range events {
		if event.Type == "move" && (i == 0 || events[i-1].Type != "move") && slices.Contains(r.about.Players, event.Player) {
			from = i
		}
	}
	tracing := *r.narrator
	tracing.Trace = true
	for _, event := range events[from:] {
		tracing.Event("", event)
	}
	return nil
}

// assignmentOf reads "red.mana 3", "red.mana = 3" or "red.hand: [boost, double]".
func assignmentOf(text, command string) (record.Assignment, error) {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(text, "{"), "}"))
	cut := strings.IndexAny(text, "=:")
	if cut < 0 {
		cut = strings.IndexByte(text, ' ')
	}
	if cut <= 0 {
		return record.Assignment{}, fmt.Errorf("%w; write [] for none", usage(command))
	}
	assignment, value := record.Assignment{Path: strings.TrimSpace(text[:cut])}, strings.TrimSpace(text[cut+1:])
	if value == "nil" || value == "nothing" || value == "null" {
		return assignment, nil
	}
	for word := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(value, "["), "]"), ",") {
		if word = strings.Trim(word, ` "'`); word != "" {
			assignment.Values = append(assignment.Values, word)
		}
	}
	return assignment, nil
}

func (r *Referee) set(text string) error {
	assignment, err := assignmentOf(text, "set")
	if err != nil {
		return err
	}
	askedAnew, err := r.debugger.Set(r.ctx, assignment)
	return r.afterSet(assignment.Path, askedAnew, err)
}

func (r *Referee) give(text string) error {
	to, card, _ := strings.Cut(text, " ")
	for _, player := range r.about.Players {
		if rest, isNamed := strings.CutPrefix(text, player+" "); isNamed && len(player) > len(to) {
			to, card = player, rest
		}
	}
	if card = strings.TrimSpace(card); card == "" {
		return usage("give")
	}
	zone, askedAnew, err := r.debugger.Give(r.ctx, to, card)
	return r.afterSet(zone, askedAnew, err)
}

func (r *Referee) afterSet(path string, askedAnew bool, err error) error {
	if err != nil {
		return err
	}
	r.arrival = withMoves
	if err := r.state(path); err != nil || askedAnew {
		return err
	}
	r.Out.Line(terminal.Faint.Of("The step had begun, so what it has already read or decided stays as it was."))
	return nil
}

func (r *Referee) expect(text string) error {
	expected, err := assignmentOf(text, "expect")
	if err != nil {
		return err
	}
	return r.print(r.debugger.Expect(r.ctx, expected))
}

func (r *Referee) stop(text string) error {
	where, condition, _ := strings.Cut(text, " if ")
	if where == "" {
		return usage("stop")
	}
	made, err := r.debugger.AddStop(r.ctx, strings.TrimSpace(where), strings.TrimSpace(condition))
	if err == nil {
		r.Out.Line(made)
	}
	return err
}

func (r *Referee) listStops(string) error {
	stops := r.debugger.Stops()
	if stops == nil {
		stops = []string{"There are no stops."}
	}
	return r.print(stops, nil)
}

func (r *Referee) unstop(text string) error {
	if text == "" {
		return usage("unstop")
	}
	if strings.EqualFold(text, "all") {
		return r.debugger.RemoveStop(0)
	}
	number, err := numberIn(text, "unstop", 0)
	if err != nil {
		return err
	}
	return r.debugger.RemoveStop(number)
}

func (r *Referee) saveTest(name string) error {
	test, complaint, err := r.debugger.Test(r.ctx)
	if err != nil {
		return err
	}
	path, err := r.SaveTest(name, test)
	if err != nil {
		return err
	}
	r.Out.Line("wrote ", path)
	if complaint != "" {
		r.Out.Line(terminal.Yellow.Of("The test fails for now: " + complaint))
	}
	return nil
}

// viewer reads a player's name. Without one it is the person at the prompt, or else the referee.
func (r *Referee) viewer(name string) (string, error) {
	player, known := r.playerNamed(name)
	switch {
	case known:
		return player, nil
	case name == "" && r.promptText() == terminal.Clean(r.player)+"> ":
		return r.player, nil
	case name == "" || name == runtime.Referee:
		return runtime.Referee, nil
	}
	return "", fmt.Errorf("there is no player %q%s", name, spelling.Hint(name, r.about.Players))
}

func (r *Referee) view(name string) error {
	viewer, err := r.viewer(name)
	if err == nil {
		r.narrator.Lines("", r.debugger.Game().View(viewer).Text())
	}
	return err
}

func (r *Referee) log(name string) error {
	viewer, err := r.viewer(name)
	if err == nil {
		events, _ := r.debugger.Game().Log(viewer, 0)
		console{r}.Told(events)
	}
	return err
}

func (r *Referee) moves(name string) error {
	viewer, err := r.viewer(name)
	if err != nil {
		return err
	}
	r.Game = r.debugger.Game()
	players := []string{viewer}
	if viewer == runtime.Referee {
		players = r.Game.Asked()
	}
	if len(players) == 0 {
		return errors.New("the game is over")
	}
	for _, player := range players {
		question, err := r.Game.QuestionContext(r.ctx, player)
		if err != nil {
			return err
		}
		if viewer == runtime.Referee {
			r.Out.Line(r.narrator.StyleOf(player).Of(player))
		}
		r.showMoves(question)
		r.explainChoices(r.about, question)
	}
	return nil
}
