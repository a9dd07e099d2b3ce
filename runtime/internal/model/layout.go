package model

import (
	"math"
	"slices"
	"strconv"

	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

var (
	sights = map[string]table.Sight{
		"all": table.SeenByAll, "nobody": table.SeenByNobody, "owner": table.SeenByOwner, "others": table.SeenByOthers}
	shapes = map[string]table.Shape{
		"pile": table.Pile, "hand": table.Hand, "row": table.Row, "slots": table.Board, "board": table.Board}
	// Types maps the YAML's type names.
	Types = map[string]table.Type{
		"number": table.Number, "flag": table.Flag, "id": table.ID, "player": table.Player,
		"piece": table.PieceRef, "place": table.PlaceRef, "any": table.Any, "amounts": table.Amount}
)

// owners gives the seats that each have one of something, or NoSeat alone.
func (m *Model) owners(scope spec.Scope) []int {
	if scope != spec.OfPlayer {
		return []int{table.NoSeat}
	}
	return slices.Collect((table.Only(len(m.Spec.Seats)) - 1).All)
}

// Path names a zone or a variable of an owner as records do.
func (m *Model) Path(owner int, id string) string {
	if owner == table.NoSeat {
		return id
	}
	return m.Spec.Seats[owner] + "." + id
}

func (m *Model) addZones() {
	l := m.Layout
	l.Places = []table.Spot{table.Limbo: {Shape: table.Row, Owner: table.NoSeat, Zone: table.None, Refill: table.None, Source: table.None}}
	m.zones, m.cells.aliases = map[string][]table.Place{}, map[string]int{}
	for i, zone := range m.Spec.Zones {
		var places []table.Place
		for _, owner := range m.owners(zone.Scope) {
			places = append(places, m.addZone(i, owner))
		}
		m.Zones, m.zones[Prefixed(zone.Scope, zone.ID)] = append(m.Zones, places), places
	}
	for i, zone := range m.Spec.Zones {
		if refills := m.PlacesOf(zone.Refill); len(refills) > 0 {
			for seat, place := range m.Zones[i] {
				l.Spot(place).Refill = refills[min(seat, len(refills)-1)]
			}
		}
	}
}

func (m *Model) addZone(index, owner int) table.Place {
	l, zone := m.Layout, &m.Spec.Zones[index]
	place := table.Place(len(l.Places))
	spot := table.Spot{
		Path: m.Path(owner, zone.ID), Name: zone.ID, Zone: index, Shape: shapes[zone.Type], Owner: owner,
		Seen: m.seers(zone.SeenBy, owner), Memory: zone.Memory, InPlay: zone.InPlay, Single: zone.Type == "slots",
		Refill: table.None, Source: len(l.Sources), Board: table.None, Cells: len(zone.Cells), Grid: gridOf(zone, place),
	}
	m.addSource(table.Source{Name: spot.Path, Place: place})
	m.addPlace(spot)
	if zone.Grows {
		m.grow(place)
	}
	for _, cell := range zone.Cells {
		part := spot
		part.Path, part.Name, part.Shape, part.Board, part.Cells = spot.Path+"."+cell.ID, cell.ID, table.Cell, place, 0
		for _, neighbour := range cell.Neighbours {
			part.Neighbours = append(part.Neighbours, place+1+table.Place(neighbour))
		}
		if spot.Grid != nil {
			part.Neighbours = spot.Grid.Neighbours(table.Place(len(l.Places)))
		}
		if !spot.Single {
			m.cells.addAlias(cell.ID, len(l.Places))
		}
		m.addPlace(part)
	}
	return place
}

// seers leaves out an automated owner, which needs no knowledge: its script reads the table.
func (m *Model) seers(seenBy string, owner int) table.Seats {
	if sights[seenBy] == table.SeenByOwner && m.Layout.IsAutomated(owner) {
		return 0
	}
	return sights[seenBy].Seats(owner)
}

func (m *Model) addPlace(spot table.Spot) {
	m.PlaceNames.add(spot.Path, len(m.Layout.Places))
	m.Layout.Places = append(m.Layout.Places, spot)
}

func (m *Model) addSource(source table.Source) {
	m.SourceNames.add(source.Name, len(m.Layout.Sources))
	m.Layout.Sources = append(m.Layout.Sources, source)
}

func (m *Model) addDice() {
	for _, die := range m.Spec.Dice {
		source := table.Source{Name: die.ID, Place: table.None, Seen: sights[die.SeenBy].Seats(table.NoSeat)}
		if die.Players {
			source.Faces = table.PlayersOf(m.Layout.Seated()).Items()
			source.Odds = slices.Repeat([]int{1}, len(source.Faces))
			m.addSource(source)
			continue
		}
		index := map[string]int{}
		for _, text := range die.Faces {
			if _, seen := index[text]; !seen {
				face := table.IDOf(text)
				if n, err := strconv.Atoi(text); die.Numbers && err == nil {
					face = table.NumberOf(n)
				}
				index[text] = len(source.Faces)
				source.Faces, source.Odds = append(source.Faces, face), append(source.Odds, 0)
			}
			source.Odds[index[text]]++
		}
		m.addSource(source)
	}
}

func (m *Model) addVariables() error {
	l := m.Layout
	l.Variables = make([]table.Variable, len(m.Spec.Variables))
	for i, declared := range m.Spec.Variables {
		v := &l.Variables[i]
		*v = table.Variable{
			Scope: table.Scope(declared.Scope), Type: Types[declared.Type], List: declared.List,
			Sight: sights[declared.SeenBy], Min: declared.Min, Max: declared.Max, Values: declared.Values,
			Ranged: declared.Min > math.MinInt32 && declared.Max < math.MaxInt32,
		}
		start, err := m.startValue(v, declared.Start)
		if err != nil {
			return problem.At(declared.Pos, "the start of %s: %v", declared.ID, err)
		}
		v.Start = start
		if declared.Scope == spec.OfPiece {
			if declared.ID == spec.RotationField && m.Spec.RotationStep > 0 {
				m.Rotation = v
			}
			continue
		}
		if declared.Scope == spec.OfPlayer && declared.ID == "score" && v.Type == table.Number && !v.List {
			m.Score = v
		}
		for _, owner := range m.owners(declared.Scope) {
			m.variables.add(m.Path(owner, declared.ID), len(m.holders))
			m.holders = append(m.holders, Holding{v, max(owner, 0)})
		}
	}
	return nil
}

func (m *Model) startValue(v *table.Variable, start spec.Data) (table.Value, error) {
	if start != nil {
		items, isList := start.([]any)
		if !isList {
			items = []any{start}
		}
		words := make([]string, len(items))
		for i, item := range items {
			words[i] = DataText(item)
		}
		return m.ParseVariable(nil, v, words)
	}
	switch {
	case v.List:
		return table.ListOf(nil), nil
	case v.Type == table.Number:
		return table.NumberOf(min(max(0, v.Min), v.Max)), nil
	case v.Type == table.Flag:
		return table.FlagOf(false), nil
	}
	return table.Value{}, nil
}

var fates = map[string]table.Fate{spec.Stay: table.Stays, spec.Follow: table.Follows, spec.Destroy: table.IsDestroyed}

// addPlay notes the zones that are in play, and the fields that attach.
func (m *Model) addPlay() {
	for i, zone := range m.Spec.Zones {
		if zone.InPlay {
			m.InPlay = append(m.InPlay, m.Zones[i]...)
		}
	}
	for i, declared := range m.Spec.Variables {
		if declared.OnlyInPlay {
			m.Layout.OnlyInPlay = append(m.Layout.OnlyInPlay, &m.Layout.Variables[i])
		}
		m.Layout.MindsLeaving = m.Layout.MindsLeaving || declared.OnlyInPlay || declared.Attaches
		if !declared.Attaches {
			continue
		}
		attachment := table.Attachment{Variable: &m.Layout.Variables[i], Fate: table.GoesTo, To: m.PlacesOf(declared.WhenHostLeaves)}
		if attachment.To == nil {
			attachment.Fate = fates[declared.WhenHostLeaves]
		}
		m.Layout.Attachments = append(m.Layout.Attachments, attachment)
	}
}
