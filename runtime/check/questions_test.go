package check_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/runtime/check"
)

func TestARaceInWhichAPlayerHasNoMoveIsNoFault(t *testing.T) {
	report := run(t, planFor(`rules.fits = must.be("spy")
		function turn(active)
		  ask_race(players, function(player) return offer.play(one_of(player.hand):where(rules.fits)), player == active and offer.pass() end)
		end`))
	assert.Empty(t, report.Faults)
	assert.Positive(t, report.Secrecy.Pairs)
}

func TestAValueThatIsListedTwiceIsNoted(t *testing.T) {
	script := `function turn(player)
		ask(player, offer.guess(some_of({"bolt", "bolt", "ward"}, 1, 2))) --!
		end`
	var lines []int
	for _, note := range run(t, planFor(script)).Notes {
		if note.Kind == check.Doubtful {
			assert.Contains(t, note.Message, "amounts_of")
			lines = append(lines, note.Line)
		}
	}
	assert.Equal(t, []int{markedLine(script)}, lines)
}

func TestALoopThatAResignedSeatRunsAwayWithSaysSo(t *testing.T) {
	plan := game("players: 3\nverbs: {wait: {}, stop: {}}", `function steps.setup()
  while select(2, ask_race(players, function() return offer.wait(), offer.stop() end)) == "wait" do end
  return result(nil)
end`)
	plan.Effort = 0.001
	fault := onlyFault(t, plan)
	assert.Contains(t, strings.Join(fault.Details, " "), "use ask_open")
}
