package method

import (
	"cmp"
	"context"

	"github.com/grimoire-engine/grimoire"
)

func loadRules(_ context.Context, s *Session, p struct {
	Library           handle
	Game              string
	Variants, Players []string
	PlayerCount       int
	Options, Patches  map[string]word
	Files             files
}) (*loadedRules, error) {
	library, dir, err := s.libraryAndDir(p.Library, p.Files)
	if err != nil {
		return nil, err
	}
	return s.keepRules(library.Library.Load(grimoire.Setup{Game: p.Game, Variants: p.Variants, Dir: dir, Players: p.Players,
		PlayerCount: p.PlayerCount, Options: textsByKey(p.Options), Patches: textsByKey(p.Patches)}))
}

func loadRulesFor(_ context.Context, s *Session, p recordParams) (*loadedRules, error) {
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

func loadBundle(_ context.Context, s *Session, p struct {
	Bundle string
	Limits grimoire.Limits
}) (*loadedRules, error) {
	if err := checkLimits(p.Limits); err != nil {
		return nil, err
	}
	return s.keepRules(grimoire.LoadBundle([]byte(p.Bundle), p.Limits))
}

type loadedRules struct {
	Fingerprint string   `json:"fingerprint"`
	Game        string   `json:"game"`
	Players     []string `json:"players"`
	Rules       handle   `json:"rules"`
}

func (s *Session) keepRules(rules *grimoire.Rules, err error) (*loadedRules, error) {
	if err != nil {
		return nil, err
	}
	return &loadedRules{rules.Fingerprint(), rules.Game(), rules.Players(), s.keep(rules)}, nil
}

func (s *Session) rules(h handle) (*grimoire.Rules, error) {
	return find[*grimoire.Rules](s, "rules", h)
}

func translateRules(_ context.Context, s *Session, p struct {
	Library, Rules handle
	Lang           string
}) (*loadedRules, error) {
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

func nameRules(_ context.Context, s *Session, p struct {
	Rules handle
	Names map[string]string
}) (*loadedRules, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	return s.keepRules(rules.WithDisplayNames(p.Names))
}

func gameIn(c call, p struct {
	ofGame
	Rules handle
}) (*state, error) {
	rules, err := c.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	told, err := c.game.In(rules)
	if err != nil {
		return nil, badParams("those are other rules; make them of the game's own with rules.translate or rules.withDisplayNames")
	}
	return c.keepGame(told), nil
}

func describeRules(_ context.Context, s *Session, p struct{ Rules handle }) (*grimoire.Description, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return nil, err
	}
	return rules.Describe(), nil
}

func bundleRules(_ context.Context, s *Session, p struct{ Rules handle }) (string, error) {
	rules, err := s.rules(p.Rules)
	if err != nil {
		return "", err
	}
	return string(rules.Bundle()), nil
}
