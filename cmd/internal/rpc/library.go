package rpc

import (
	"cmp"
	"context"
	"slices"

	"github.com/grimoire-engine/grimoire"
)

// library finds a library. Each is kept inside its validator, which caches rules.
func (s *Session) library(h handle) (*grimoire.Validator, error) {
	return find[*grimoire.Validator](s, "library", h)
}

func (s *Session) libraryAndDir(h handle, dir files) (*grimoire.Validator, folder, error) {
	library, err := s.library(h)
	if err != nil {
		return nil, nil, err
	}
	opened, err := dir.open()
	return library, opened, err
}

func loadLibrary(_ context.Context, s *Session, p struct {
	Files files
	Lang  string
}) (any, error) {
	opened, err := p.Files.open()
	if err != nil {
		return nil, err
	}
	var first []folder
	if opened != nil {
		first = append(first, opened)
	}
	return object{"library": s.keep(&grimoire.Validator{Library: s.open(first...).WithLanguage(p.Lang)})}, nil
}

func listGames(_ context.Context, s *Session, p struct{ Library handle }) (any, error) {
	library, err := s.library(p.Library)
	if err != nil {
		return nil, err
	}
	return library.Library.Games(), nil
}

func listVariants(_ context.Context, s *Session, p struct {
	Library handle
	Game    string
}) (any, error) {
	library, err := s.library(p.Library)
	if err != nil {
		return nil, err
	}
	variants, err := library.Library.Variants(p.Game)
	return orEmpty(variants), err
}

type recordParams struct {
	Library      handle
	Record, Name string
	Files        files
}

func validateRecords(ctx context.Context, s *Session, p recordParams) (any, error) {
	library, dir, err := s.libraryAndDir(p.Library, p.Files)
	if err != nil {
		return nil, err
	}
	library.Print = s.Print
	return orEmpty(slices.Collect(library.File(ctx, cmp.Or(p.Name, "record"), []byte(p.Record), dir))), nil
}

func loadRules(_ context.Context, s *Session, p struct {
	Library           handle
	Game              string
	Variants, Players []string
	PlayerCount       int
	Options, Patches  map[string]word
	Files             files
}) (any, error) {
	library, dir, err := s.libraryAndDir(p.Library, p.Files)
	if err != nil {
		return nil, err
	}
	return s.keepRules(library.Library.Load(grimoire.Setup{Game: p.Game, Variants: p.Variants, Dir: dir, Players: p.Players,
		PlayerCount: p.PlayerCount, Options: textsByKey(p.Options), Patches: textsByKey(p.Patches)}))
}

func loadRulesFor(_ context.Context, s *Session, p recordParams) (any, error) {
	library, dir, err := s.libraryAndDir(p.Library, p.Files)
	if err != nil {
		return nil, err
	}
	rec, err := grimoire.ParseRecord(cmp.Or(p.Name, "record"), []byte(p.Record))
	if err != nil {
		return nil, err
	}
	return s.keepRules(library.Library.LoadFor(rec, dir))
}

func loadBundle(_ context.Context, s *Session, p struct{ Bundle string }) (any, error) {
	return s.keepRules(grimoire.LoadBundle([]byte(p.Bundle), grimoire.Limits{}))
}

func (s *Session) keepRules(rules *grimoire.Rules, err error) (any, error) {
	if err != nil {
		return nil, err
	}
	return object{"rules": s.keep(rules), "game": rules.Game(), "players": rules.Players(), "fingerprint": rules.Fingerprint()}, nil
}

func (s *Session) rules(h handle) (*grimoire.Rules, error) {
	return find[*grimoire.Rules](s, "rules", h)
}

func translateRules(_ context.Context, s *Session, p struct {
	Library, Rules handle
	Lang           string
}) (any, error) {
	library, err := s.library(p.Library)
	if err != nil {
		return nil, err
	}
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	return s.keepRules(library.Library.WithLanguage(p.Lang).Translate(rules))
}

func gameIn(c call, p struct {
	ofGame
	Rules handle
}) (any, error) {
	rules, err := c.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	told, err := c.game.In(rules)
	if err != nil {
		return nil, badParams("those are other rules; make them of the game's own with rules.translate")
	}
	return c.keepGame(told), nil
}

func describeRules(_ context.Context, s *Session, p struct{ Rules handle }) (any, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	return rules.Describe(), nil
}

func bundleRules(_ context.Context, s *Session, p struct{ Rules handle }) (any, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	return string(rules.Bundle()), nil
}

// orEmpty makes a nil list [] in JSON, and not null.
func orEmpty[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
