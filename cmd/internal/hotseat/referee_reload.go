package hotseat

import (
	"errors"
	"fmt"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/inside"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Reloaded is what a session is made of, read from its files again.
type Reloaded struct {
	Rules *runtime.Rules
	// Record and the Budget of its search belong to a replay, and Bots to a live game.
	Record *record.Record
	Budget int
	Bots   map[string]runtime.Policy
}

// reload changes nothing unless the files load and their set-up runs.
func (r *Referee) reload(string) error {
	if r.Game == nil {
		return errors.New("the set-up has not finished, so there is no game to keep; quit and start again")
	} else if r.halt != nil {
		r.pending, r.botsWait = "/reload", true
		r.resume(inside.Abandon)
		return nil
	}
	files, err := r.Reload()
	var fresh inside.Debugger
	var news []string
	if err == nil {
		fresh, news, err = r.debugger.Reloaded(r.ctx, files.Rules, files.Record, files.Budget)
	}
	if err != nil {
		r.complain(err)
		r.Out.Line(terminal.Faint.Of("The game goes on under the rules that it had."))
		return nil
	}
	r.debugger, r.about, r.Bots = fresh, files.Rules.Describe(), files.Bots
	r.stand()
	if next := fresh.Progress().Next; next != "" && !r.replaying {
		news = append(news, fmt.Sprintf(`"forward" plays %s`, next))
	}
	return r.print(news, nil)
}
