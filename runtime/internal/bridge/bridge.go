// Package bridge is the one way between the public Game and Rules and the
// engine's. The public types embed the holders below under private names, so the
// tools under runtime/ reach the insides and a host cannot.
package bridge

import "github.com/grimoire-engine/grimoire/runtime/internal/engine"

// GameHolder holds its game by value, so that a copy of a public Game is a game of its own.
type GameHolder struct{ game engine.Game }

func (h *GameHolder) heldGame() *engine.Game { return &h.game }

type publicGame interface{ heldGame() *engine.Game }

// Game returns the insides of a *runtime.Game.
func Game(public publicGame) *engine.Game { return public.heldGame() }

// Public wraps a copy of a game, as in Public[runtime.Game](game).
func Public[G any, P interface {
	*G
	publicGame
}](game *engine.Game) *G {
	public := new(G)
	*Game(P(public)) = *game
	return public
}

// RulesHolder holds the engine's rules.
type RulesHolder struct{ rules *engine.Rules }

// HoldRules makes the holder for a public Rules.
func HoldRules(rules *engine.Rules) RulesHolder { return RulesHolder{rules} }

func (h *RulesHolder) heldRules() *engine.Rules { return h.rules }

// Rules returns the insides of a *runtime.Rules.
func Rules(public interface{ heldRules() *engine.Rules }) *engine.Rules { return public.heldRules() }
