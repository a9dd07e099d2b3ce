package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/script"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// scout plays many quick games, and steers them towards what nothing has reached.
//
// It does so in two ways. A card that no move has named, or whose effect has a line that has
// not run, is made a favourite: it is drawn early and played at once. And a game that meets
// something new becomes a lead: later games go the same way up to there, and then on their own.
// So if one game gets a pile down to three cards, others start from that, and one empties it.
type scout struct {
	*lane
	novelty *novelty
	leads   []lead
	// byLine says for each script line how many games have run it, and which did so soonest.
	byLine []lineReach
	// effectLines lists for each card the lines of the effects and conditions that it names.
	effectLines [][]int
}

// lead is a game, and the number of moves after which it had met something.
type lead struct {
	recipe
	moves int
}

type lineReach struct {
	games   int
	soonest lead
}

func newScout(l *lane) *scout {
	s := &scout{lane: l, novelty: newNovelty(l.rules)}
	s.byLine = make([]lineReach, len(s.novelty.lines))
	linesOf := map[string][]int{}
	for id, pos := range s.novelty.lines {
		for _, f := range s.novelty.fileOf(pos.File).Functions {
			table, name, _ := strings.Cut(f.Name, ".")
			if (table == "effects" || table == "conditions") && f.FirstLine <= pos.Line && pos.Line <= f.LastLine {
				linesOf[script.LuaName(name)] = append(linesOf[script.LuaName(name)], id)
			}
		}
	}
	s.effectLines = make([][]int, len(l.model.Kinds))
	for kind := range l.model.Kinds {
		named := map[string]bool{}
		collectTexts(l.model.Kinds[kind].Keys, named)
		for name := range named {
			s.effectLines[kind] = append(s.effectLines[kind], linesOf[name]...)
		}
	}
	return s
}

// explore plays until the lane has spent a budget.
func (s *scout) explore(budget int) {
	const mostPlayouts, plainPeriod = 4000, 5
	for n := 0; n < mostPlayouts && (n == 0 || s.within(budget)) && !s.hasRunaway(); n++ {
		s.novelty.beginGame()
		r := s.plainRecipe()
		switch {
		case n == 0 && s.summary.Options == nil:
			// One whole game, so that the ending is reached at every table.
			s.playPlain(r, noBudget, s.novelty)
		case n%plainPeriod == 0:
			s.playPlain(r, max(budget, s.spent+leastForAGame), s.novelty)
		default:
			r = s.nextRecipe()
			s.count(s.sketchOut(r, budget+budget/4, s.novelty))
		}
		s.learnFrom(r)
	}
}

// leastForAGame lets a game get past its first moves, however small the budget.
const leastForAGame = 3000

func (s *scout) learnFrom(r recipe) {
	for _, run := range s.novelty.firstRuns {
		reach := &s.byLine[run.line]
		if reach.games == 0 {
			s.reached.line(s.novelty.lines[run.line].File, s.novelty.lines[run.line].Line)
		}
		if reach.games++; reach.games == 1 || run.moves < reach.soonest.moves {
			reach.soonest = lead{r, run.moves}
		}
	}
	if at := s.novelty.lastNews; at > 0 && at < mostStates {
		s.leads = append(s.leads, lead{r, at})
	}
}

// length is how long games are taken to be, for styles and for cutting off a game that one has stalled.
func (s *scout) length() int { return min(s.plain.usualLength(), 400) }

func (s *scout) nextRecipe() recipe {
	const mostMovesBack = 4
	if len(s.leads) == 0 || s.rng.IntN(5) < 3 {
		return s.styledRecipe(s.pickFavourites(), s.length())
	}
	// The latest leads have met the rarest things.
	from := s.leads[max(s.rng.IntN(len(s.leads)), s.rng.IntN(len(s.leads)))]
	next := leg{from: max(0, from.moves-s.rng.IntN(mostMovesBack)), seed: s.rng.Uint64(), style: from.legs[len(from.legs)-1].style}
	if s.rng.IntN(2) == 0 {
		next.style = s.newStyle(s.pickFavourites(), s.length())
	}
	r := from.branchAt(next)
	r.limit = next.from + 2*s.length() + 50
	return r
}

// styledRecipe is a new game with a random style, in which some cards come up early and are played.
func (l *lane) styledRecipe(favourites []table.Kind, length int) recipe {
	return recipe{seed: l.newSeed(), luck: luck{early: favourites, loadedDice: l.rng.IntN(4) == 0},
		legs: []leg{{seed: l.rng.Uint64(), style: l.newStyle(favourites, length)}}, limit: 3*length + 100}
}

// pickFavourites picks a few cards, of which most are among those that have been tried least.
func (s *scout) pickFavourites() (favourites []table.Kind) {
	if len(s.model.Kinds) == 0 || s.rng.IntN(4) == 0 {
		return nil
	}
	var unfinished, unplayed, ofVariant []table.Kind
	for i, lines := range s.effectLines {
		if slices.ContainsFunc(lines, func(line int) bool { return s.byLine[line].games == 0 }) {
			unfinished = append(unfinished, table.Kind(i))
		}
		if !s.novelty.played[i] {
			unplayed = append(unplayed, table.Kind(i))
		}
		if len(s.variantFiles) > 0 && s.variantFiles[s.model.Kinds[i].Pos.File] {
			ofVariant = append(ofVariant, table.Kind(i))
		}
	}
	s.spent += len(s.effectLines) / 4
	for range 1 + s.rng.IntN(4) {
		if among := [][]table.Kind{unfinished, unplayed, ofVariant, nil}[s.rng.IntN(4)]; among != nil {
			favourites = append(favourites, among[s.rng.IntN(len(among))])
		} else {
			favourites = append(favourites, table.Kind(s.rng.IntN(len(s.model.Kinds))))
		}
	}
	return favourites
}

// study plays games with their history, until the lane has spent a budget. It takes turns
// between new games and those that met something rare, up to just after that.
func (s *scout) study(budget int) (studied []*playout) {
	const mostPlayouts, mostStudied, movesAfter = 400, 100, 4
	rarest, scouted := s.rarestLines(), s.reached
	s.reached = newReached()
	for n := 0; n < mostPlayouts && (n == 0 || s.within(budget)) && !s.hasRunaway(); n++ {
		rarest = slices.DeleteFunc(rarest, func(line int) bool {
			return s.reached.hasLine(s.novelty.lines[line].File, s.novelty.lines[line].Line)
		})
		next, isNew := lead{s.plainRecipe(), mostStates}, false
		switch {
		case n%2 == 0 && len(rarest) > 0:
			next, rarest = s.byLine[rarest[0]].soonest, rarest[1:]
		case n%2 == 0 && len(s.leads) > 0:
			next, s.leads = s.leads[len(s.leads)-1], s.leads[:len(s.leads)-1]
		case n%6 == 3:
			isNew = true
		default:
			next.recipe, isNew = s.styledRecipe(s.pickFavourites(), s.length()), true
		}
		next.limit = min(next.limit, next.moves+movesAfter)
		p := s.playOut(next.recipe, max(budget+budget/4, s.spent+leastForAGame), len(studied) < mostStudied)
		if isNew {
			s.count(sketch{moves: len(p.turns), ended: p.game.Result() != nil})
		}
		if p.sound && p.states != nil {
			studied = append(studied, p)
		}
	}
	s.reached.add(scouted)
	return studied
}

// rarestLines lists the lines that have run, by how many games ran them.
func (s *scout) rarestLines() (lines []int) {
	for line, reach := range s.byLine {
		if reach.games > 0 {
			lines = append(lines, line)
		}
	}
	slices.SortStableFunc(lines, func(a, b int) int { return cmp.Compare(s.byLine[a].games, s.byLine[b].games) })
	return lines
}
