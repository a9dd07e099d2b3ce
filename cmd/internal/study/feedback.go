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

// Ear gathers feedback, game by game. The zero Ear is ready.
type Ear struct{ games map[string]*listener }

// Hear also takes a record that is not valid: what players said still holds after the rules were edited.
func (e *Ear) Hear(rec *record.Record, verdict validate.Report) {
	game := cmp.Or(verdict.Game, rec.Game)
	if e.games == nil {
		e.games = map[string]*listener{}
	}
	if e.games[game] == nil {
		e.games[game] = &listener{bySetup: map[setup]*stats.Sums{}, seconds: map[string][]float64{}}
	}
	result := rec.Result
	if verdict.Result != nil && !verdict.Result.WinnersUnknown && verdict.Verdict == validate.Valid {
		result = &record.Result{Winners: verdict.Winners}
	}
	e.games[game].hear(rec, result)
}

// Tell gives each report its game's feedback. It adds a report of no games where there is feedback alone.
func (e *Ear) Tell(reports []*Report) []*Report {
	for _, game := range slices.Sorted(maps.Keys(e.games)) {
		feedback := e.games[game].feedback()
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

// listener gathers the feedback of one game's records.
type listener struct {
	all, winners, others stats.Sums
	bySetup              map[setup]*stats.Sums
	setups               []setup              // as they were first met
	seconds              map[string][]float64 // by verb
	timeouts, takeBacks  int64
	comments             []Comment
}

func (l *listener) hear(rec *record.Record, result *record.Result) {
	heard, moves := notes.Read(rec), map[int]*record.Entry{}
	for number, entry := range notes.Moves(rec) {
		moves[number] = entry
		seat := slices.Index(rec.Players, entry.Player)
		time, isTimed := heard.Times[number]
		switch {
		case time.Timeout:
			l.timeouts++
		case !isTimed || entry.Move.Verb == "resign":
		case seat < 0 || seat >= len(heard.Bots) || heard.Bots[seat] == notes.Human:
			l.seconds[entry.Move.Verb] = append(l.seconds[entry.Move.Verb], time.Seconds)
		}
	}
	l.takeBacks += int64(len(heard.TakeBacks))
	slices.SortStableFunc(heard.Remarks, func(a, b notes.Remark) int { return cmp.Compare(a.Move, b.Move) })
	for _, remark := range heard.Remarks {
		comment := Comment{File: rec.File, Line: rec.Line, Remark: remark}
		if entry := moves[remark.Move]; entry != nil {
			comment.Line, comment.About = entry.Line, entry.Player+": "+entry.MoveText()
		}
		l.comments = append(l.comments, comment)
	}
	for _, rating := range heard.Ratings {
		if rating.Text != "" {
			l.comments = append(l.comments, Comment{File: rec.File, Line: rec.Line, Stars: rating.Stars,
				Remark: notes.Remark{Player: rating.Player, Move: len(moves), Text: rating.Text}})
		}
	}
	l.rate(heard.Ratings, setupOf(rec), result)
}

func (l *listener) rate(ratings []notes.Rating, rated setup, result *record.Result) {
	if len(ratings) == 0 {
		return
	}
	if l.bySetup[rated] == nil {
		l.bySetup[rated], l.setups = &stats.Sums{}, append(l.setups, rated)
	}
	game := map[*stats.Sums]stats.Point{}
	for _, rating := range ratings {
		groups := []*stats.Sums{&l.all, l.bySetup[rated]}
		switch {
		case result == nil:
		case slices.Contains(result.Winners, rating.Player):
			groups = append(groups, &l.winners)
		default:
			groups = append(groups, &l.others)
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
func (l *listener) feedback() *Feedback {
	f := &Feedback{Timeouts: l.timeouts, TakeBacks: l.takeBacks, Remarks: l.comments}
	rate := func(name string, sums stats.Sums) {
		if sums.Y > 0 {
			f.Ratings = append(f.Ratings, Rated{name, sums.Y, sums.X, sums.Rating(1, notes.MostStars)})
		}
	}
	rate("all players", l.all)
	rate("winners", l.winners)
	rate("the others", l.others)
	for _, rated := range l.setups {
		name := rated.name
		if rated.rules != "" && slices.ContainsFunc(l.setups, func(other setup) bool { return other.name == rated.name && other != rated }) {
			name += ", rules " + rated.rules
		}
		if len(l.setups) > 1 {
			rate(name, *l.bySetup[rated])
		}
	}
	for _, verb := range slices.Sorted(maps.Keys(l.seconds)) {
		if len(l.seconds) > 1 {
			f.Times = append(f.Times, paceOf(verb, l.seconds[verb]))
		}
	}
	slices.SortStableFunc(f.Times, func(a, b Pace) int { return cmp.Compare(b.Median, a.Median) })
	if all := slices.Concat(slices.Collect(maps.Values(l.seconds))...); len(all) > 0 {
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
