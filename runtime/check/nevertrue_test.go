package check_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/runtime/check"
)

func TestATestBeyondTheEndOfATrackIsNeverTrue(t *testing.T) {
	const yaml = `players: 2
constants: {goal: 3, change: {gold: -1}}
options: {rounds: {default: 4, min: 4, max: 4}}
tracks: {round: {min: 1, max: rounds}, PLAYER.life: {min: -2, max: goal}, PLAYER.gold: {min: 0}}
verbs: {go: {}}`
	const fault, note, sound = "fault", "note", ""
	for line, want := range map[string]string{
		`if game.round > options.rounds then return result(nil) end`:                                          fault,
		`if player.opponent.life < -2 then return result(player) end`:                                         fault,
		`if player.life > constants.goal then return "setup" end`:                                             fault,
		`if player.life > 3 then player.life = 3 end`:                                                         note,
		`if player.life >= constants.goal then return result(nil) end`:                                        sound,
		`if 1 + player.life > 3 then return result(nil) end`:                                                  sound,
		`if player.life > 3 - game.round then return result(nil) end`:                                         sound,
		`if game.round > 1000 then return result(nil) end`:                                                    sound,
		`if constants.change.gold < 0 then return result(nil) end`:                                            sound,
		`local t = {life = 9} if t.life > 3 then return result(nil) end`:                                      sound,
		`if player.seat == 2 or player.life < -2 then return result(nil) end`:                                 note,
		`local function f(p) if p.life < -2 then return false end end`:                                        note,
		`if player.life < -2 then return result(nil) elseif player.life == -2 then return result(player) end`: note,
	} {
		plan := game(yaml, "function steps.setup() local player = players[1] ask(player, offer.go())\n"+line+"\nreturn result(nil) end")
		plan.Effort = 0.0001
		report := run(t, plan)
		assert.Equal(t, want == fault, messages(report.Faults, check.NeverTrue) != "", line)
		assert.Equal(t, want == note, messages(report.Notes, check.NeverTrue) != "", line)
	}
}

func TestATestThatAVariantMakesPossibleIsSound(t *testing.T) {
	lua := raceLua + "function steps.spare() if game.total < 0 then return result(nil) end end"
	assert.Equal(t, "scripts/race/main.lua:11: game.total < 0 is never true, since the track total stops at 0\n", messages(run(t, race(lua, nil)).Faults, check.NeverTrue))
	assert.Empty(t, run(t, race(lua, map[string]string{"content/race/variants/debt.yaml": "tracks: {total: {min: -5}}"})).Faults)
}
