package notes

import (
	"errors"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/internal/phrase"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

const (
	// trialBudget bounds the search behind each reading, and mostTrials the readings of one doubt.
	trialBudget = 5_000
	mostTrials  = 120
	// theEnd is how far a valid record gets.
	theEnd = math.MaxInt
)

// trial is how one reading fares.
type trial struct {
	// reach is the line of its fault, or theEnd. It is 0 if it cannot be played.
	reach   int
	invalid bool
	// over means that the game is legal, and has ended.
	over bool
}

// try plays a reading. Its error is one that is no fault of the notes or the game; the
// others come up again when the record is judged.
func (f *file) try(rec *record.Record) (trial, error) {
	rules, err := f.Load(rec)
	var replay *runtime.Replay
	if err == nil {
		replay, err = rules.Replay(f.ctx, rec, runtime.ReplayOptions{Budget: trialBudget + 4*len(rec.Entries), Config: runtime.Config{NoHistory: true}})
	}
	switch _, isFault := errors.AsType[*problem.Error](err); {
	case isFault:
		return trial{}, nil
	case err != nil:
		return trial{}, err
	case replay.Fault == nil:
		return trial{reach: theEnd, over: replay.Result() != nil}, nil
	}
	return trial{reach: replay.Fault.Line, invalid: !replay.Undecided}, nil
}

// settle plays the readings of what the notes leave open.
func (s *section) settle(b *body) error {
	if _, err := s.Load(s.rec); err != nil {
		return s.withLine(s.header.keys["players"], err)
	}
	// Until it is known who sat where, what may be prose is left out.
	sure := *s.rec
	sure.Entries = nil
	doubtful := b.maybeProse
	for i, entry := range s.rec.Entries {
		if len(doubtful) > 0 && doubtful[0] == i {
			doubtful = doubtful[1:]
		} else {
			sure.Entries = append(sure.Entries, entry)
		}
	}
	if err := s.settleSeats(&sure); err != nil {
		return err
	}
	s.rec.Players = sure.Players
	if len(b.maybeProse) > 0 {
		return s.settleProse(&sure, s.rec.Entries[b.maybeProse[0]])
	}
	s.remarkOnRowsOfPlayers()
	return s.settleRows(b.sharedRows)
}

// settleSeats treats an order of seats that is not written down as one more unknown: the
// notes are valid if some order makes them so. A sheet's columns half state an order, so
// there another one is only pointed out.
func (s *section) settleSeats(rec *record.Record) error {
	if s.seating == byList {
		return nil
	}
	first, others := rec.Players, orders(rec.Players)
	switch {
	case s.seating == byColour && len(s.named) < len(first) && len(s.named) >= s.words.MinPlayers && s.header.seats+s.PlayerCount == 0:
		others = orders(s.named) // "red" and "blue" may well have played alone
	case s.seating == byColour:
		s.remark(rec.Line, "the players were taken from the lines: %s", strings.Join(first, ", "))
		return nil
	}
	asWritten, err := s.try(rec)
	best, other := asWritten, *rec
	for other.Players = range others {
		if err != nil || best.reach == theEnd {
			break
		}
		var next trial
		next, err = s.try(&other)
		if next.reach > best.reach {
			best, rec.Players = next, other.Players
		}
	}
	switch {
	case s.seating == byColumn && asWritten.invalid && best.reach == theEnd:
		return s.errorAt(asWritten.reach, "the order of the seats is ambiguous: in that of the columns this line is illegal, and as %s the game is legal; %s",
			strings.Join(rec.Players, ", "), listThem)
	case s.seating == byColumn, best == asWritten:
		rec.Players = first
		s.remark(rec.Line, "the players were taken from the lines: %s", strings.Join(first, ", "))
	default:
		s.remark(rec.Line, "the order of the seats is ambiguous: seated as %s, the players do not get past line %d, so they were seated as %s; to settle it, %s",
			strings.Join(first, ", "), max(asWritten.reach, rec.Line), strings.Join(rec.Players, ", "), listThem)
	}
	return err
}

// orders yields the first orders of some items, beginning with the given one.
func orders[T any](items []T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		left := mostTrials
		var extend func(done, rest []T) bool
		extend = func(done, rest []T) bool {
			if len(rest) == 0 {
				left--
				return yield(done) && left > 0
			}
			for i, item := range rest {
				if !extend(append(slices.Clip(done), item), slices.Concat(rest[:i], rest[i+1:])) {
					return false
				}
			}
			return true
		}
		extend(nil, items)
	}
}

// settleProse decides on a row that opens with a player and goes on with no verb. As a
// move it is illegal, so the verdict hangs on it only if the rest is not.
func (s *section) settleProse(without *record.Record, doubtful record.Entry) error {
	rest, err := s.try(without)
	text := yamlfile.Quote(strings.TrimSpace(doubtful.Player + " " + doubtful.MoveText()))
	if err == nil && !rest.invalid {
		return s.errorAt(doubtful.Line, "%s is ambiguous: as a move it is illegal, since it has none of the game's verbs, and as a comment it is harmless. %s", text, ifComment)
	}
	s.remark(doubtful.Line, "line %d was taken for a move, since it starts with a player. %s", doubtful.Line, ifComment)
	return err
}

// settleRows reads a sheet's rows from left to right. If that is illegal, and other
// orders within the rows make the whole game legal, it cannot be told which was meant.
func (s *section) settleRows(shared [][2]int) error {
	if len(shared) == 0 {
		return nil
	}
	now, err := s.try(s.rec)
	rec, first := *s.rec, now.reach
	var mended []string
	for trials := 0; err == nil && now.invalid && trials < mostTrials; {
		at := slices.IndexFunc(shared, func(span [2]int) bool { return rec.Entries[span[0]].Line == now.reach })
		if at < 0 {
			break
		}
		from, to, stuck := shared[at][0], shared[at][1], now
		entries := rec.Entries
		for order := range rowOrders(entries[from:to]) {
			other := rec
			other.Entries = slices.Concat(entries[:from], order, entries[to:])
			var next trial
			trials++
			next, err = s.try(&other)
			if err != nil {
				return err
			}
			if next.reach > now.reach {
				now, rec = next, other
			}
		}
		if now == stuck {
			break
		}
		if mended == nil {
			for _, moves := range byPlayer(rec.Entries[from:to]) {
				mended = append(mended, moves[0].Player)
			}
		}
	}
	if err != nil || mended == nil {
		return err
	}
	if now.invalid {
		s.remark(first, "line %d was read from left to right; in the order %s the game is legal up to line %d", first, phrase.Join(mended), now.reach)
		return nil
	}
	return s.errorAt(first, "the order of the moves in this row is ambiguous: from left to right they are illegal, and in the order %s they are legal; give each move a row of its own",
		phrase.Join(mended))
}

// rowOrders yields a row's moves cell after cell in each order of the cells, and then
// with the cells taking turns.
func rowOrders(row []record.Entry) iter.Seq[[]record.Entry] {
	return func(yield func([]record.Entry) bool) {
		for cells := range orders(byPlayer(row)) {
			var inTurns []record.Entry
			for turn := 0; len(inTurns) < len(row); turn++ {
				for _, moves := range cells {
					if turn < len(moves) {
						inTurns = append(inTurns, moves[turn])
					}
				}
			}
			if !yield(slices.Concat(cells...)) || len(cells) < len(row) && !yield(inTurns) {
				return
			}
		}
	}
}

// remarkOnRowsOfPlayers points out a sheet that seems to lie on its side.
func (s *section) remarkOnRowsOfPlayers() {
	groups := byPlayer(s.rec.Entries)
	for _, moves := range groups {
		if len(moves) < 2 || moves[0].Line != moves[len(moves)-1].Line {
			return
		}
	}
	if len(groups) > 1 && len(groups) == len(s.rec.Players) {
		s.remark(s.rec.Line, "each player has one row, and it was read to its end before the next; if the columns are the turns, transpose the sheet")
	}
}

// byPlayer groups neighbours that one player made.
func byPlayer(entries []record.Entry) (groups [][]record.Entry) {
	for i, entry := range entries {
		if i == 0 || entry.Player != entries[i-1].Player {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], entry)
	}
	return groups
}
