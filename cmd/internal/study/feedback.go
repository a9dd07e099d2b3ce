package study

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	notes "github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// Feedback is what records' meta says of how people found a game.
type Feedback struct {
	// Ratings has everyone's first, then the winners' and the others', then those of each set-up.
	Ratings []Rated `json:"ratings,omitempty"`
	// Times has all moves first, and then each verb, slowest first. It counts people's own moves.
	Times     []Pace    `json:"times,omitempty"`
	Timeouts  int64     `json:"timeouts"`
	TakeBacks int64     `json:"takeBacks"`
	Remarks   []Comment `json:"remarks,omitempty"`
}

// Rated is the mean of some ratings. Its interval takes each game as one observation.
type Rated struct {
	Name    string         `json:"name"`
	Ratings int64          `json:"ratings"`
	Stars   int64          `json:"stars"`
	Mean    stats.Estimate `json:"mean"`
}

// Pace is in seconds. A median is not thrown by a player who went for tea.
type Pace struct {
	Name   string  `json:"name"`
	Moves  int64   `json:"moves"`
	Median float64 `json:"median"`
	P90    float64 `json:"p90"`
}

// Comment is a remark, or with Stars the text of a rating.
type Comment struct {
	File string `json:"file"`
	Line int    `json:"line"`
	notes.Remark
	// About is the move as it is written, with its player.
	About string `json:"about,omitempty"`
	Stars int    `json:"stars,omitempty"`
}

// FeedbackLog gathers feedback, game by game. The zero FeedbackLog is ready.
type FeedbackLog struct{ games map[string]*gameFeedback }

// Add also takes a record that is not valid: what players said still holds after the rules were edited.
func (log *FeedbackLog) Add(rec *record.Record, verdict validate.Report) {
	game := cmp.Or(verdict.Game, rec.Game)
	if log.games == nil {
		log.games = map[string]*gameFeedback{}
	}
	if log.games[game] == nil {
		log.games[game] = &gameFeedback{bySetup: map[setup]*stats.Sums{}, seconds: map[string][]float64{}}
	}
	result := rec.Result
	if verdict.Result != nil && !verdict.Result.WinnersUnknown && verdict.Verdict == validate.Valid {
		result = &record.Result{Winners: verdict.Winners}
	}
	log.games[game].add(rec, result)
}

// Attach gives each report its game's feedback. It adds a report of no games where there is feedback alone.
func (log *FeedbackLog) Attach(reports []*Report) []*Report {
	for _, game := range slices.Sorted(maps.Keys(log.games)) {
		feedback := log.games[game].feedback()
		if at := slices.IndexFunc(reports, func(r *Report) bool { return r.Game == game }); at >= 0 {
			reports[at].Feedback = feedback
		} else if feedback != nil {
			bare := reportOf(Subject{Setting: Setting{Game: game, Title: game}}, &Tally{}, nil)
			bare.Seats, bare.Feedback = []Wins{}, feedback
			reports = append(reports, bare)
		}
	}
	return reports
}

// gameFeedback gathers the feedback of one game's records.
type gameFeedback struct {
	all, winners, others stats.Sums
	bySetup              map[setup]*stats.Sums
	setups               []setup              // as they were first met
	seconds              map[string][]float64 // by verb
	timeouts, takeBacks  int64
	comments             []Comment
}

func (g *gameFeedback) add(rec *record.Record, result *record.Result) {
	written, moves := notes.Read(rec), map[int]*record.Entry{}
	for number, entry := range notes.Moves(rec) {
		moves[number] = entry
		seat := slices.Index(rec.Players, entry.Player)
		time, isTimed := written.Times[number]
		switch {
		case time.Timeout:
			g.timeouts++
		case !isTimed || entry.Move.Verb == "resign":
		case seat < 0 || seat >= len(written.Bots) || written.Bots[seat] == notes.Human:
			g.seconds[entry.Move.Verb] = append(g.seconds[entry.Move.Verb], time.Seconds)
		}
	}
	g.takeBacks += int64(len(written.TakeBacks))
	slices.SortStableFunc(written.Remarks, func(a, b notes.Remark) int { return cmp.Compare(a.Move, b.Move) })
	for _, remark := range written.Remarks {
		comment := Comment{File: rec.File, Line: rec.Line, Remark: remark}
		if entry := moves[remark.Move]; entry != nil {
			comment.Line, comment.About = entry.Line, entry.Player+": "+entry.MoveText()
		}
		g.comments = append(g.comments, comment)
	}
	for _, rating := range written.Ratings {
		if rating.Text != "" {
			g.comments = append(g.comments, Comment{File: rec.File, Line: rec.Line, Stars: rating.Stars,
				Remark: notes.Remark{Player: rating.Player, Move: len(moves), Text: rating.Text}})
		}
	}
	g.rate(written.Ratings, setupOf(rec), result)
}

func (g *gameFeedback) rate(ratings []notes.Rating, rated setup, result *record.Result) {
	if len(ratings) == 0 {
		return
	}
	if g.bySetup[rated] == nil {
		g.bySetup[rated], g.setups = &stats.Sums{}, append(g.setups, rated)
	}
	game := map[*stats.Sums]stats.Point{}
	for _, rating := range ratings {
		groups := []*stats.Sums{&g.all, g.bySetup[rated]}
		switch {
		case result == nil:
		case slices.Contains(result.Winners, rating.Player):
			groups = append(groups, &g.winners)
		default:
			groups = append(groups, &g.others)
		}
		for _, group := range groups {
			game[group] = stats.Point{X: game[group].X + int64(rating.Stars), Y: game[group].Y + 1}
		}
	}
	for group, point := range game {
		group.Add(point)
	}
}

// setup tells apart what players rated. Its rules are a fingerprint, which an edit changes.
type setup struct{ name, rules string }

func setupOf(rec *record.Record) setup {
	var options []string
	for _, option := range rec.Options {
		options = append(options, option.Path+"="+strings.Join(option.Values, ","))
	}
	slices.Sort(options)
	if parts := slices.Concat(rec.Variants, options); len(parts) > 0 {
		return setup{"with " + strings.Join(parts, ", "), rec.Fingerprint}
	}
	return setup{"the base game", rec.Fingerprint}
}

// feedback is nil if the records have none.
func (g *gameFeedback) feedback() *Feedback {
	f := &Feedback{Timeouts: g.timeouts, TakeBacks: g.takeBacks, Remarks: g.comments}
	rate := func(name string, sums stats.Sums) {
		if sums.Y > 0 {
			f.Ratings = append(f.Ratings, Rated{name, sums.Y, sums.X, sums.Rating(1, notes.MostStars)})
		}
	}
	rate("all players", g.all)
	rate("winners", g.winners)
	rate("the others", g.others)
	for _, rated := range g.setups {
		name := rated.name
		if rated.rules != "" && slices.ContainsFunc(g.setups, func(other setup) bool { return other.name == rated.name && other != rated }) {
			name += ", rules " + rated.rules
		}
		if len(g.setups) > 1 {
			rate(name, *g.bySetup[rated])
		}
	}
	for _, verb := range slices.Sorted(maps.Keys(g.seconds)) {
		if len(g.seconds) > 1 {
			f.Times = append(f.Times, paceOf(verb, g.seconds[verb]))
		}
	}
	slices.SortStableFunc(f.Times, func(a, b Pace) int { return cmp.Compare(b.Median, a.Median) })
	if all := slices.Concat(slices.Collect(maps.Values(g.seconds))...); len(all) > 0 {
		f.Times = slices.Insert(f.Times, 0, paceOf("all moves", all))
	}
	if len(f.Ratings)+len(f.Times)+len(f.Remarks) == 0 && f.Timeouts+f.TakeBacks == 0 {
		return nil
	}
	return f
}

// paceOf takes its quantiles by rank, as [Length] does.
func paceOf(name string, seconds []float64) Pace {
	slices.Sort(seconds)
	n := len(seconds)
	return Pace{name, int64(n), seconds[(n-1)/2], seconds[(9*n-1)/10]}
}
