package runtime

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

// Description is a game's declarations, as they stand with its variants and
// options. All of it is public.
type Description struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	About string `json:"about,omitempty"`
	// House says what in the game is made up to fill a gap in the published rules.
	House      string          `json:"house,omitempty"`
	MinPlayers int             `json:"minPlayers"`
	MaxPlayers int             `json:"maxPlayers"`
	Players    []string        `json:"players"`
	Variants   []VariantInfo   `json:"variants,omitempty"`
	Options    []OptionInfo    `json:"options,omitempty"`
	Rules      []RuleInfo      `json:"rules,omitempty"`
	Verbs      []VerbInfo      `json:"verbs,omitempty"`
	Components []ComponentList `json:"components,omitempty"`
	// PieceFields describes the keys of [Piece.Fields].
	PieceFields []PieceField `json:"pieceFields,omitempty"`
	// Terrains describes what the [Piece.Edges] of tiles show.
	Terrains []Terrain `json:"terrains,omitempty"`
	// Messages holds the templates that events, prompts and results name by their ids, Logs those
	// of moves by their verbs, and Reasons those of refusals by their rules. They are for a host that translates.
	Messages []Template `json:"messages,omitempty"`
	Logs     []Template `json:"logs,omitempty"`
	Reasons  []Template `json:"reasons,omitempty"`
	// Icons holds a few characters to draw for some words, such as suits or goods.
	Icons map[string]string `json:"icons,omitempty"`
	// Nouns says what the log calls an unseen piece in each zone that has a word of its own.
	// Its keys are zones as the YAML names them, such as "PLAYER.hand".
	Nouns map[string]string `json:"nouns,omitempty"`
	Dice  []DieInfo         `json:"dice,omitempty"`
	Zones []ZoneInfo        `json:"zones,omitempty"`
	// Tracks and Fields are those of the game, of each player and of each piece.
	Tracks []VariableInfo `json:"tracks,omitempty"`
	Fields []VariableInfo `json:"fields,omitempty"`
}

// ZoneInfo describes a zone.
type ZoneInfo struct {
	// ID is as the YAML names it, such as "PLAYER.hand".
	ID    string `json:"id"`
	Label string `json:"label"`
	// Type is pile, hand, row, slots or board.
	Type string `json:"type"`
	// SeenBy is all, nobody, owner or others.
	SeenBy string `json:"seenBy"`
	// Cells names those of slots or a board, unless it Grows.
	Cells   []string `json:"cells,omitempty"`
	Columns int      `json:"columns,omitempty"`
	Rows    int      `json:"rows,omitempty"`
	Grows   bool     `json:"grows,omitempty"`
}

// VariableInfo describes a track or a field.
type VariableInfo struct {
	// ID is as the YAML names it, such as "PLAYER.mana".
	ID    string `json:"id"`
	Label string `json:"label"`
	// Type is number, flag, id, player, piece, place, amounts or any.
	Type   string `json:"type"`
	List   bool   `json:"list,omitempty"`
	SeenBy string `json:"seenBy"`
	// Min and Max are a number's range. Each is missing where it has no bound.
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
	// Values are the ids that it may hold, if they are declared.
	Values []string `json:"values,omitempty"`
}

// DieInfo describes a die. A face may repeat.
type DieInfo struct {
	ID    string   `json:"id"`
	Label string   `json:"label"`
	Faces []string `json:"faces"`
}

// Template is a text with placeholders, which are filled from the Args of whatever names its ID.
type Template struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// templates leaves out the entries that have none.
func templates[T any](entries []T, of func(T) Template) []Template {
	return slices.DeleteFunc(each(entries, of), func(t Template) bool { return t.Text == "" })
}

// PieceField describes a track or a field that each piece has.
type PieceField struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Look  Look   `json:"look,omitzero"`
}

// VariantInfo describes a variant.
type VariantInfo struct {
	ID       string   `json:"id"`
	Title    string   `json:"title,omitempty"`
	Text     string   `json:"text,omitempty"`
	Origin   string   `json:"origin,omitempty"`
	Includes []string `json:"includes,omitempty"`
	Excludes []string `json:"excludes,omitempty"`
	// Changes is filled for the variants of loaded rules.
	Changes []Change `json:"changes,omitempty"`
}

// Change is one thing that a variant did to the YAML.
type Change struct {
	Path string `json:"path"`
	// Old is empty for what was added, and New for what was removed.
	Old string `json:"old,omitempty"`
	New string `json:"new,omitempty"`
}

// OptionInfo describes an option. Values are written as in [Setup].
type OptionInfo struct {
	ID string `json:"id"`
	// Type is number, flag, choice, list, player, text or numbers.
	Type    string   `json:"type"`
	Text    string   `json:"text,omitempty"`
	Origin  string   `json:"origin,omitempty"`
	Min     int      `json:"min,omitempty"`
	Max     int      `json:"max,omitempty"`
	Step    int      `json:"step,omitempty"`
	Values  []string `json:"values,omitempty"`
	Default string   `json:"default"`
	Value   string   `json:"value"`
}

// RuleInfo is a rule that a refusal can cite.
type RuleInfo struct {
	ID   string `json:"id"`
	Text string `json:"text"`
	// Ruling is the part of the rule that the published rules leave open.
	Ruling string `json:"ruling,omitempty"`
	// Origin is "house" for a rule that rests on made-up data.
	Origin string `json:"origin,omitempty"`

	lang *lang.Language
}

// VerbInfo describes a kind of move.
type VerbInfo struct {
	ID     string   `json:"id"`
	Label  string   `json:"label"`
	Text   string   `json:"text,omitempty"`
	Fields []string `json:"fields,omitempty"`
}

// ComponentList is a list of components, such as a deck's cards.
type ComponentList struct {
	ID         string      `json:"id"`
	Label      string      `json:"label"`
	Components []Component `json:"components"`
	Look       Look        `json:"look,omitzero"`
	// Role means that holding one of these is a player's role. See [Game.Roles].
	Role bool `json:"role,omitempty"`
}

// Component is one kind of piece.
type Component struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Text   string   `json:"text,omitempty"`
	Origin string   `json:"origin,omitempty"`
	Copies int      `json:"copies"`
	Tags   []string `json:"tags,omitempty"`
	// Keys holds its other keys, as plain text.
	Keys map[string]string `json:"keys,omitempty"`
	Look Look              `json:"look,omitzero"`
	// Into holds the zones that each start with all the copies, as the YAML names them.
	Into []string `json:"into,omitempty"`
	// Edges are those of a tile that is not turned, clockwise.
	Edges []Edge `json:"edges,omitempty"`
}

// Look holds a game's optional hints for drawing something.
type Look struct {
	Color string `json:"color,omitempty"`
	Icon  string `json:"icon,omitempty"`
	// Image is a picture's path in the library.
	Image string `json:"image,omitempty"`
	// Shape is card, tile or token for pieces, stack for a row whose last piece is on
	// top, or gaps for a track that counts the spaces missing at each end of its lane.
	Shape string `json:"shape,omitempty"`
	// Corner names the key of a component whose value is printed in its corner.
	Corner string `json:"corner,omitempty"`
	Area   string `json:"area,omitempty"`
	// Lane names a scale on which several tracks are drawn together.
	Lane string `json:"lane,omitempty"`
	// Hidden means not worth drawing. It is no secrecy.
	Hidden bool `json:"hidden,omitempty"`
	// Shows names the keys of a component that are printed on it, with commas between them.
	Shows string `json:"shows,omitempty"`
	// Silhouette means that a glimpse shows only the outline. See [Piece.Silhouette].
	Silhouette bool `json:"silhouette,omitempty"`
}

// Describe returns the game's declarations. The caller owns them.
func (r *Rules) Describe() *Description {
	game := r.model().Spec
	return &Description{
		ID: game.ID, Title: game.Title, About: game.About, House: game.House,
		MinPlayers: game.MinPlayers, MaxPlayers: game.MaxPlayers, Players: r.Players(),
		Variants: each(game.Variants, variantInfo), Options: each(game.Options, optionInfo), Rules: each(game.Rules, r.declaredRule),
		Verbs: each(game.Verbs, verbInfo), PieceFields: pieceFields(game.Variables),
		Terrains: terrains(game), Icons: maps.Clone(game.Icons), Nouns: nouns(game.Zones),
		Components: each(game.Components, func(list spec.List) ComponentList { return componentList(game, list) }),
		Dice:       each(game.Dice, func(d spec.Die) DieInfo { return DieInfo{d.ID, cmp.Or(d.Label, d.ID), slices.Clone(d.Faces)} }),
		Zones:      each(game.Zones, zoneInfo),
		Tracks:     variableInfos(game.Variables, true),
		Fields:     variableInfos(game.Variables, false),
		Messages:   templates(game.Messages, func(m spec.Message) Template { return Template{m.ID, m.Text} }),
		Logs:       templates(game.Verbs, func(v spec.Verb) Template { return Template{v.ID, v.Log} }),
		Reasons:    templates(game.Rules, func(r spec.Rule) Template { return Template{r.ID, r.Why} }),
	}
}

func zoneInfo(z spec.Zone) ZoneInfo {
	return ZoneInfo{model.Prefixed(z.Scope, z.ID), cmp.Or(z.Label, z.ID), z.Type, z.SeenBy,
		each(z.Cells, func(cell spec.Cell) string { return cell.ID }), z.Columns, z.Rows, z.Grows}
}

func variableInfos(variables []spec.Variable, areTracks bool) (infos []VariableInfo) {
	for _, v := range variables {
		if v.Track != areTracks {
			continue
		}
		info := VariableInfo{ID: model.Prefixed(v.Scope, v.ID), Label: cmp.Or(v.Label, v.ID), Type: v.Type, List: v.List,
			SeenBy: v.SeenBy, Values: slices.Clone(v.Values)}
		if v.Type == "number" && v.Min > math.MinInt32 {
			info.Min = &v.Min
		}
		if v.Type == "number" && v.Max < math.MaxInt32 {
			info.Max = &v.Max
		}
		infos = append(infos, info)
	}
	return infos
}

func nouns(zones []spec.Zone) (byZone map[string]string) {
	for _, zone := range zones {
		if zone.Noun != "" {
			if byZone == nil {
				byZone = map[string]string{}
			}
			byZone[model.Prefixed(zone.Scope, zone.ID)] = zone.Noun
		}
	}
	return byZone
}

func pieceFields(variables []spec.Variable) (fields []PieceField) {
	for _, v := range variables {
		if v.Scope == spec.OfPiece {
			fields = append(fields, PieceField{v.ID, cmp.Or(v.Label, v.ID), Look(v.Look)})
		}
	}
	return fields
}

func variantInfo(v spec.Variant) VariantInfo {
	return VariantInfo{v.ID, v.Title, v.Text, v.Origin, slices.Clone(v.Includes), slices.Clone(v.Excludes),
		each(v.Changes, func(c spec.Change) Change { return Change{c.Path, c.Old, c.New} })}
}

func optionInfo(o spec.Option) OptionInfo {
	return OptionInfo{o.ID, o.Type, o.Text, o.Origin, o.Min, o.Max, o.Step, slices.Clone(o.Values), model.DataText(o.Default), model.DataText(o.Value)}
}

func (r *Rules) declaredRule(rule spec.Rule) RuleInfo {
	return RuleInfo{rule.ID, rule.Text, rule.Ruling, rule.Origin, r.model().Lang}
}

func verbInfo(v spec.Verb) VerbInfo {
	return VerbInfo{v.ID, cmp.Or(v.Label, v.ID), v.Text, each(v.Fields, func(f spec.Field) string { return f.ID })}
}

func componentList(game *spec.Game, list spec.List) ComponentList {
	components := each(list.Kinds, func(kind spec.Kind) Component { return component(game, kind) })
	return ComponentList{list.ID, cmp.Or(list.Label, list.ID), components, Look(list.Look), list.Role}
}

func component(game *spec.Game, kind spec.Kind) Component {
	c := Component{kind.ID, kind.Name, kind.Text, kind.Origin, kind.Copies, slices.Clone(kind.Tags), map[string]string{}, Look(kind.Look),
		slices.Clone(kind.Into), each(kind.Edges, func(e spec.Edge) Edge { return Edge{game.Terrains[e.Terrain].ID, e.Part} })}
	for _, pair := range kind.Keys {
		c.Keys[pair.Key] = model.DataText(pair.Value)
	}
	return c
}
