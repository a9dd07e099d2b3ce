package printing

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/grimoire-engine/grimoire/runtime"
)

// trials is what a few seeded random games show of a game, beyond what its files declare.
type trials struct {
	// start is the first position, and varies holds the variables that begin otherwise in other games.
	start  *runtime.View
	varies map[string]bool
	// most is how many of a kind were on the table at once, for each owner and under anyOwner.
	most map[holding]int
	// setOut is the most of a kind that a first position showed.
	setOut map[string]int
	// shapes is how the web table draws a kind where it was first seen.
	shapes map[string]string
	// boards holds the ids of the boards that a kind lay on, and fullest the share of each that was covered.
	boards  map[string]map[string]bool
	fullest map[string]float64
	mixed   map[mixture]bool
	// ownerKnown holds the kinds that lay face down on a shared board while all knew whose they were,
	// and ownerUnknown those that lay face down where that was a secret.
	ownerKnown, ownerUnknown map[string]bool
}

// mixture is two kinds that lay face down in one zone.
type mixture struct {
	a, b, zone string
	inHand     bool
}

type holding struct{ kind, owner string }

const anyOwner = "*"

// tryOut returns what it has seen so far along with a script's error.
func tryOut(ctx context.Context, rules *runtime.Rules) (*trials, error) {
	// The effort counts pieces and cells looked at, so that the result does not depend on the machine.
	const games, movesEach, effort, effortOfAMove = 12, 250, 400_000, 300
	t := &trials{
		start: &runtime.View{}, varies: map[string]bool{}, most: map[holding]int{}, setOut: map[string]int{}, shapes: map[string]string{},
		boards: map[string]map[string]bool{}, fullest: map[string]float64{}, mixed: map[mixture]bool{},
		ownerKnown: map[string]bool{}, ownerUnknown: map[string]bool{},
	}
	spent := 0
	for n := uint64(0); n < games && spent < effort; n++ {
		game, err := rules.StartContext(ctx, runtime.Config{Seed: runtime.SeedOf(n), NoHistory: true})
		if err != nil {
			return t, err
		}
		t.noteStart(game.View(runtime.Referee), n == 0)
		rng := rand.New(rand.NewPCG(n, 0))
		for range movesEach {
			spent += effortOfAMove + t.observe(game.View(runtime.Referee), game.View(runtime.Onlooker))
			if game.Result() != nil || spent >= effort {
				break
			}
			if err := moveAtRandom(ctx, game, rng); err != nil {
				return t, err
			}
		}
	}
	return t, nil
}

// moveAtRandom passes over those who are asked but must wait, as in a race.
func moveAtRandom(ctx context.Context, game *runtime.Game, rng *rand.Rand) error {
	asked := game.Asked()
	for _, i := range rng.Perm(len(asked)) {
		move, err := runtime.Random(rng).Choose(ctx, game.Seat(asked[i]))
		if err == nil {
			return game.ApplyContext(ctx, asked[i], move)
		} else if !errors.Is(err, runtime.ErrNoMove) {
			return err
		}
	}
	return runtime.ErrNoMove
}

func (t *trials) noteStart(view *runtime.View, isFirst bool) {
	if isFirst {
		t.start = view
	}
	counts := map[string]int{}
	for i := range view.Zones {
		pieces, _ := piecesIn(&view.Zones[i])
		for _, piece := range pieces {
			counts[piece.Kind]++
			t.setOut[piece.Kind] = max(t.setOut[piece.Kind], counts[piece.Kind])
		}
	}
	for i, variable := range view.Variables {
		if variable.Value.Number != t.start.Variables[i].Value.Number {
			t.varies[variable.Path] = true
		}
	}
}

func piecesIn(zone *runtime.Zone) (pieces []runtime.Piece, coveredCells int) {
	pieces = zone.Pieces
	for _, cell := range zone.Cells {
		pieces = append(pieces, cell.Pieces...)
		coveredCells += min(1, len(cell.Pieces))
	}
	return pieces, coveredCells
}

// observe returns how much it looked at.
func (t *trials) observe(whole, public *runtime.View) (effort int) {
	counts := map[holding]int{}
	for i := range whole.Zones {
		zone := &whole.Zones[i]
		pieces, covered := piecesIn(zone)
		effort += len(pieces) + len(zone.Cells)
		unseen := map[string]int{}
		for _, piece := range pieces {
			counts[holding{piece.Kind, piece.Owner}]++
			counts[holding{piece.Kind, anyOwner}]++
			unseen[piece.Kind]++
			t.noteShape(zone, &piece)
		}
		if zone.Type == "board" && !zone.Grows && covered > 0 {
			t.fullest[zone.ID] = max(t.fullest[zone.ID], float64(covered)/float64(len(zone.Cells)))
		}
		shown, _ := piecesIn(&public.Zones[i])
		for _, piece := range shown {
			if !piece.Remembered {
				unseen[piece.Kind]--
			}
		}
		last, name := "", zone.ID
		if zone.Owner != "" {
			name = playerPrefix + name
		}
		for n, piece := range pieces {
			if piece.Kind != "" && unseen[piece.Kind] > 0 {
				if piece.Owner != "" && zone.Owner == "" && zone.Type == "board" && len(shown) == len(pieces) && shown[n].Owner == piece.Owner {
					t.ownerKnown[piece.Kind] = true
				} else if piece.Owner == "" || piece.Owner != zone.Owner {
					t.ownerUnknown[piece.Kind] = true
				}
				t.mixed[mixture{last, piece.Kind, name, zone.Type == "hand"}] = true
				last = piece.Kind
			}
		}
	}
	for held, count := range counts {
		t.most[held] = max(t.most[held], count)
	}
	return effort
}

func (t *trials) noteShape(zone *runtime.Zone, piece *runtime.Piece) {
	shape := pieceShape(zone.Look)
	if zone.Type == "board" {
		if t.boards[piece.Kind] == nil {
			t.boards[piece.Kind] = map[string]bool{}
		}
		t.boards[piece.Kind][zone.ID] = true
		if shape == "" && piece.Owner != "" {
			shape = token
		} else if shape == "" {
			shape = tile
		}
	}
	if t.shapes[piece.Kind] == "" {
		t.shapes[piece.Kind] = shape
	}
}

// pieceShape is a look's shape if that is one of a piece.
func pieceShape(look runtime.Look) string {
	if look.Shape == card || look.Shape == tile || look.Shape == token {
		return look.Shape
	}
	return ""
}
