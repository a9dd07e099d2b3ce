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

// playByEdition plays a record by today's rules. If they would take its ending from it,
// or refuse it, it goes back to an edition of these rules that has a claim on it:
//
//   - the one that wrote it, so that no correction of a game spoils a saved game;
//   - any under which it ends after a resignation, since a seat that had resigned could
//     once end a game by winning it.
//
// Notes with a resignation that state no result and no fingerprint play on as today.
// play returns the game as far as the record got, or nil if the record is refused.
func playByEdition[T any](r *Rules, rec *record.Record, play func(*Rules) (T, *Game, error)) (T, error) {
	played, game, err := play(r)
	refused := game == nil
	if engine.IsFatal(err) || !refused && game.core().EndsAs(rec.Result) {
		return played, err
	}
	resigns := slices.ContainsFunc(rec.Entries, func(e record.Entry) bool {
		return e.Kind == record.Play && strings.EqualFold(e.Move.Verb, engine.Resign)
	})
	isOlder := rec.Fingerprint != "" && rec.Fingerprint != r.Fingerprint()
	if !resigns && (!refused || !isOlder || errors.Is(err, ErrUndecided)) {
		return played, err
	}
	for _, former := range r.core().Former() {
		wrote := isOlder && former.HasFingerprint(rec.Fingerprint)
		if mayHaveEnded := resigns && (refused || rec.Result != nil); !wrote && !mayHaveEnded {
			continue
		}
		then, game, err := play(wrapRules(former))
		if engine.IsFatal(err) || game != nil && (refused && wrote || game.core().EndsAs(rec.Result)) {
			return then, err
		}
	}
	return played, err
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
