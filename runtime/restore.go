package runtime

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/judge"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// ErrUndecided means that the search over a record's unknowns ran out of budget.
var ErrUndecided = errors.New("no deal was found that fits the record before the budget ran out")

// RestoreOptions say how a saved game is taken up.
type RestoreOptions struct {
	// Config is for the game from here on. Its seed serves only if the record has none.
	Config Config
	// AllowOtherRules accepts a record that was written under other rules, as long
	// as its moves are legal under these.
	AllowOtherRules bool
}

// OtherRulesError means that a record was written under rules whose files, variants
// or options differ from those that it is restored under.
type OtherRulesError struct {
	// Saved and Loaded are the two fingerprints. They are equal if only options differ.
	Saved, Loaded string
}

func (e *OtherRulesError) Error() string {
	if e.Saved == e.Loaded {
		return "the game was saved with other options or players"
	}
	return fmt.Sprintf("the game was saved under other rules (%s; these are %s)", e.Saved, e.Loaded)
}

// Save writes the referee's record, which [Rules.Restore] takes up again. It holds
// the seed and every secret.
func (g *Game) Save() ([]byte, error) {
	rec, err := g.Record(Referee)
	if err != nil {
		return nil, err
	}
	return rec.Marshal(), nil
}

// Restore plays a record up to the question that is open after its last move. A
// saved game comes back with the same question IDs and event cursors, and is played
// exactly as it is written. Only notes that leave something out are searched, as by
// [Rules.Replay]: pieces that they leave unknown are dealt from the seed, in a way
// that fits them. Outcomes that are listed and not yet drawn stay stacked.
//
// A game that was saved under an earlier edition of a library is not under other
// rules. If only that edition gives it its ending, it comes back under that edition's
// rules, which [Game.Rules] then returns.
//
// The error is an *[OtherRulesError], a *[Fault] if the record is illegal,
// [ErrUndecided], or one of those of [Rules.Replay]. Seats in another order are an
// *[OtherRulesError] even with AllowOtherRules, since the game would be another.
func (r *Rules) Restore(ctx context.Context, rec *record.Record, o RestoreOptions) (*Game, error) {
	if err := r.checkSavedRules(rec, o.AllowOtherRules); err != nil {
		return nil, err
	}
	r, err := r.withNamesOf(rec)
	if err != nil {
		return nil, err
	}
	return playByEdition(r, rec, func(rules *Rules) (*Game, *Game, error) {
		game, err := rules.restore(ctx, rec, o.Config)
		return game, game, err
	})
}

func (r *Rules) checkSavedRules(rec *record.Record, allowOthers bool) error {
	core := r.core()
	otherSettings := &OtherRulesError{Saved: r.Fingerprint(), Loaded: r.Fingerprint()}
	switch {
	case core.Reseats(rec):
		return fmt.Errorf("%w: its seats are in the order %s, and not %s",
			otherSettings, strings.Join(rec.Players, ", "), strings.Join(r.Players(), ", "))
	case rec.Fingerprint == "" || allowOthers:
		return nil
	case !core.Accepts(rec.Fingerprint):
		return &OtherRulesError{Saved: rec.Fingerprint, Loaded: r.Fingerprint()}
	case !core.HasSettingsOf(rec):
		return otherSettings
	}
	return nil
}

func (r *Rules) restore(ctx context.Context, rec *record.Record, config Config) (*Game, error) {
	keepsHistory := !config.NoHistory
	config.NoHistory = false
	game, unused, err := r.resume(ctx, rec, config)
	if err == nil && game.core().Table().HasUnknowns() {
		game, err = game.dealUnknowns(ctx, config, unused)
	}
	if err == nil {
		err = game.core().StackAhead(rec.File, unused)
	}
	if err != nil {
		return nil, err
	}
	options := game.core().Options()
	options.History = keepsHistory
	game.core().SetOptions(options)
	game.core().SetQuestionOffset(rec.QuestionOffset)
	return game, nil
}

// resume plays a record up to the open question, and also returns the outcomes that
// nothing has drawn. The judge gets only what is no complete journal.
func (r *Rules) resume(ctx context.Context, rec *record.Record, config Config) (*Game, []record.Assignment, error) {
	if game, unused, err := r.playJournal(ctx, rec, config); !errors.Is(err, engine.ErrNotAJournal) {
		return game, unused, err
	}
	replay, err := r.replay(ctx, rec, ReplayOptions{Config: config, Ending: NoDefaults})
	switch {
	case err != nil:
		return nil, nil, err
	case replay.Undecided:
		return nil, nil, ErrUndecided
	case replay.Fault != nil:
		return nil, nil, replay.Fault
	}
	return replay.Game, replay.unused, nil
}

func (r *Rules) playJournal(ctx context.Context, rec *record.Record, config Config) (*Game, []record.Assignment, error) {
	positions, err := judge.Positions(r.core(), rec)
	if err != nil {
		return nil, nil, err
	}
	live := *r.options(config)
	replaying := live
	replaying.Seed = nil
	if rec.Seed != "" {
		seed, err := engine.ParseSeed(rec.Seed)
		if err != nil {
			return nil, nil, &FileError{File: rec.File, Line: rec.LineOf("seed"), Message: err.Error()}
		}
		live.Seed, replaying.Seed = &seed, &seed
	}
	game, unused, err := r.core().PlayJournal(ctx, rec, positions, replaying)
	if err != nil {
		return nil, nil, err
	}
	game.SetOptions(live)
	return r.wrap(game), unused, nil
}

// dealUnknowns gives the unknown pieces faces, and plays the game again as if they
// had been written down, so that events and later saves agree with the deal.
func (g *Game) dealUnknowns(ctx context.Context, config Config, ahead []record.Assignment) (*Game, error) {
	rec, err := g.core().DealtRecord(ctx, ahead)
	if err != nil {
		return nil, err
	}
	config.Print = nil
	again, _, err := g.Rules().resume(ctx, rec, config)
	if err == nil {
		err = again.core().DealUnknowns(ctx)
	}
	if engine.IsFatal(err) {
		return nil, err
	}
	if err != nil {
		// The first game can still be played, though its record is less complete.
		return g, g.core().DealUnknowns(ctx)
	}
	again.core().SetOptions(g.core().Options())
	return again, nil
}
