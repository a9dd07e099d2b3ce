package runtime

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// playByEdition plays a record by today's rules, unless an edition of them has a better
// claim on it:
//
//   - the one that wrote it, if today's rules refuse it, so that no correction of a game
//     spoils a saved game;
//   - one under which it ends otherwise after a resignation, since a seat that had resigned
//     could once end a game by winning it. The record must point to that ending, by its
//     result or its fingerprint, or else be illegal today.
//
// play returns the game as far as the record got, or nil if the record is refused.
func playByEdition[T any](r *Rules, rec *record.Record, play func(*Rules) (T, *Game, error)) (T, error) {
	played, today, err := play(r)
	refused, statesResult := today == nil, rec.Result != nil
	if engine.IsFatal(err) || !refused && statesResult && today.core().EndsAs(rec.Result) {
		return played, err
	}
	resigns := slices.ContainsFunc(rec.Entries, func(e record.Entry) bool {
		return e.Kind == record.Play && strings.EqualFold(e.Move.Verb, engine.Resign)
	})
	mayBeOlder := rec.Fingerprint != "" && rec.Fingerprint != r.Fingerprint()
	asksWriter := mayBeOlder && (resigns || refused && !errors.Is(err, ErrUndecided))
	asksAll := resigns && (refused || statesResult)
	if !asksWriter && !asksAll {
		return played, err
	}
	for _, former := range r.core().Former() {
		wrote := mayBeOlder && former.HasFingerprint(rec.Fingerprint)
		if !wrote && !asksAll {
			continue
		}
		playedThen, then, err := play(wrapRules(former))
		if engine.IsFatal(err) || then != nil && (refused && wrote || then.core().EndsAs(rec.Result) && !endsAlike(today, then)) {
			return playedThen, err
		}
	}
	return played, err
}

// endsAlike reports whether a game, which may be nil, has the winners of one that is over.
func endsAlike(game, over *Game) bool {
	return game != nil && game.core().Result() != nil && game.core().Result().Winners == over.core().Result().Winners
}

func (r *Rules) replayByEdition(ctx context.Context, rec *record.Record, options ReplayOptions) (*Replay, error) {
	replay, err := playByEdition(r, rec, func(rules *Rules) (*Replay, *Game, error) {
		if rules != r {
			options.Config.Print = nil
		}
		replay, err := rules.replay(ctx, rec, options)
		switch {
		case err == nil && replay.Undecided:
			return replay, nil, ErrUndecided
		case err != nil || replay.Fault != nil:
			return replay, nil, err
		case rules != r:
			replay.Notes = append(replay.Notes, formerRulesNote(rules, replay.Game))
		}
		return replay, replay.Game, nil
	})
	if errors.Is(err, ErrUndecided) {
		return replay, nil
	}
	return replay, err
}

func formerRulesNote(former *Rules, game *Game) string {
	note := fmt.Sprintf("judged by an earlier edition of the rules (%s), ", former.Fingerprint())
	if game.core().Table().Resigned != 0 && game.core().Result() != nil {
		return note + "under which the game ended like this after a resignation; today's would play on, or name other winners"
	}
	return note + "which wrote the record; today's refuse it"
}
