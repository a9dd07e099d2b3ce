package spec

import "slices"

// form is the way in which a value is written.
type form uint8

const (
	asData   form = iota // any YAML
	asText               // a scalar
	asFlag               // true or false
	asWhole              // a number, an expression or by-players
	asWords              // a scalar or a list of them
	asRecord             // a mapping with fixed keys
	asByID               // a mapping from ids to values of one shape
	asLines              // a list of components, held as a mapping by id
)

// naming is the kind of id that a mapping by id takes.
type naming uint8

const (
	plainIDs  naming = iota // lower-case with hyphens
	scopedIDs               // the same, after an optional PLAYER. or PIECE.
	luaNames                // underscores too
)

// shape says what may be written at one place in a file. The tables below
// drive key checking, merging, patching by path and the JSON Schemas.
type shape struct {
	form   form
	name   string   // of a record, for messages
	words  []string // all that a text may be
	keys   []key
	open   bool   // a record that takes any other key too
	short  string // the key that a value which is not a mapping stands for
	each   *shape
	naming naming
	listed bool // a list of ids may stand for the mapping by id
}

type key struct {
	name  string
	shape *shape
	doc   string
}

func (s *shape) keyNames() []string {
	var names []string
	for _, k := range s.keys {
		names = append(names, k.name)
	}
	return names
}

// under returns the shape of the value at a key.
func (s *shape) under(name string) *shape {
	if s.each != nil {
		return s.each
	}
	for _, k := range s.keys {
		if k.name == name {
			return k.shape
		}
	}
	return dataShape
}

func (s *shape) with(keys []key) *shape {
	s.keys = append(s.keys, keys...)
	return s
}

func (s *shape) byID() bool { return s.each != nil }

func oneOf(words []string) *shape { return &shape{form: asText, words: words} }

func section(ids naming, each *shape) *shape { return &shape{form: asByID, naming: ids, each: each} }

func record(name, short string, keys ...key) *shape {
	return &shape{form: asRecord, name: name, short: short, keys: keys}
}

func openRecord(name string, keys ...key) *shape {
	return &shape{form: asRecord, name: name, open: true, keys: keys}
}

const (
	newestFormat = 1
	byPlayers    = "by-players"
	removeWord   = "remove"
	replaceWord  = "replace"
)

var (
	payoffWords    = []string{string(WinLoss), string(Score), string(Shared)}
	optionTypes    = []string{"number", "flag", "choice", "list", "player", "text", "numbers"}
	zoneTypes      = []string{"pile", "hand", "row", "slots", "board"}
	fieldTypes     = []string{"number", "flag", "id", "player", "piece", "place", "any"}
	storedTypes    = slices.Concat(fieldTypes, []string{"amounts"})
	parameterTypes = append([]string{"text", "list"}, fieldTypes...)
	audiences      = []string{"all", "nobody", "owner", "others"}

	dataShape  = &shape{form: asData}
	textShape  = &shape{form: asText}
	flagShape  = &shape{form: asFlag}
	wholeShape = &shape{form: asWhole}
	wordsShape = &shape{form: asWords}

	textKey   = key{"text", textShape, "What it is, in a sentence or two."}
	labelKey  = key{"label", textShape, "Its name as players see it."}
	originKey = key{"origin", textShape, "Where it comes from: house marks what is not in the published game."}
	seenByKey = key{"seen-by", oneOf(audiences), "Who sees it."}
	minKey    = key{"min", wholeShape, "The least that it may be."}
	maxKey    = key{"max", wholeShape, "The most that it may be."}
	valuesKey = key{"values", wordsShape, "The ids that it may hold."}
	ofKey     = key{"of", textShape, "A component list whose ids are its values."}
	roleKey   = key{"role", flagShape, "Studies report wins by it."}
	intoKey   = key{"into", wordsShape, "The zone or zones where the copies start; [] for none."}
	lookKey   = key{"look", record("look", "",
		key{"color", textShape, "A CSS colour name, or #rrggbb in quotes."},
		key{"icon", textShape, "A few characters."},
		key{"image", textShape, "A picture, at or below this file's folder."},
		key{"shape", oneOf(lookShapes), "What a piece, a row or a track on a lane is drawn as."},
		key{"corner", textShape, "The component's key whose value is printed in its corner."},
		key{"shows", wordsShape, "The component's keys that are printed on it."},
		key{"silhouette", flagShape, "A glimpse shows only the outline of its icon or image."},
		key{"area", textShape, "Where on the table it goes."},
		key{"lane", textShape, "Tracks with the same lane are drawn on one scale."},
		key{"hidden", flagShape, "Not drawn. This is no secrecy."},
	), "Hints for hosts that draw the table."}

	playerCountShape = record("player count", "",
		key{"min", wholeShape, "The fewest players."},
		key{"max", wholeShape, "The most players."})

	optionShape = record("option", "default",
		key{"type", oneOf(optionTypes), "Inferred from the other keys if left out."},
		key{"default", dataShape, "Its value unless the table sets one."},
		minKey, maxKey,
		key{"step", wholeShape, "A number is min plus a multiple of this."},
		key{"each", record("range of numbers", "", minKey, maxKey), "The range of each of a list of numbers."},
		valuesKey, ofKey, textKey, originKey)

	zoneShape = record("zone", "type",
		key{"type", oneOf(zoneTypes), "How it holds its pieces."},
		seenByKey,
		key{"in-play", flagShape, "Its pieces are in play: their modifiers, triggers and replacements work."},
		key{"shuffled", flagShape, "The pile starts shuffled."},
		key{"refill", textShape, "The zone that is shuffled into this pile when it is empty."},
		key{"noun", textShape, "What the log calls one of its pieces to those who cannot see it. By default, card."},
		key{"plural", textShape, "The plural of its noun, if that is not the noun with an s."},
		key{"memory", flagShape, "Views never name a face-down piece here, even one that was seen."},
		key{"size", wholeShape, "The number of slots, or of cells along each side of a large hexagon."},
		key{"columns", wholeShape, "The width of a grid."},
		key{"rows", wholeShape, "The height of a grid."},
		key{"wrap", flagShape, "Opposite edges are next to each other."},
		key{"diagonal", flagShape, "Cells that share a corner are next to each other."},
		key{"cells", &shape{form: asByID, each: wordsShape, listed: true}, "Each cell, with the cells next to it."},
		labelKey, lookKey).with(boardKeys)

	trackShape = record("track", "",
		minKey, maxKey, key{"start", wholeShape, "Its first value."}, seenByKey, roleKey, labelKey, lookKey)

	fieldShape = record("field", "type", append([]key{
		{"type", oneOf(storedTypes), "What it holds."},
		{"list", flagShape, "It holds a list of its type."},
		{"start", dataShape, "Its first value."},
		minKey, maxKey, valuesKey, ofKey, seenByKey, roleKey, labelKey, lookKey,
	}, leavingKeys...)...)

	dieShape = record("die", "sides",
		key{"sides", wholeShape, "Its faces are 1 to this."},
		key{"faces", wordsShape, "A list, in which a face may repeat, or the word players."},
		key{"seen-by", oneOf(audiences[:2]), "Who sees what comes up."}, labelKey)

	lineKeys = []key{
		{"name", textShape, "Its name as players see it."},
		{"text", textShape, "Its card text. {key} quotes one of its keys."},
		{"copies", wholeShape, "How many start in each of its zones; 1 if left out."},
		intoKey,
		{"tags", wordsShape, "Words that scripts can ask for."},
		originKey, lookKey,
	}
	lineShape  = openRecord("component", append([]key{{"id", textShape, "Unique in the game."}}, lineKeys...)...)
	linesShape = &shape{form: asLines, each: lineShape}

	listShape = record("component list", "list",
		key{"list", linesShape, "Its lines."},
		key{"file", textShape, "A YAML, CSV or .xlsx file that holds its lines."},
		key{"sheet", textShape, "Which sheet of an .xlsx file, if several hold a list."},
		key{"numbers", record("range", "to",
			key{"from", wholeShape, "The first number; 1 if left out."},
			key{"to", wholeShape, "The last number."},
		), "A line for each number, with the key value."},
		intoKey,
		key{"defaults", openRecord("defaults", lineKeys...), "Keys for every line that lacks them."},
		key{"keys", wordsShape, "Extra keys that its lines may have although no script reads them."},
		roleKey, labelKey, lookKey).with(tileKeys)

	verbShape = record("verb", "",
		key{"fields", &shape{form: asByID, listed: true, each: record("field of a move", "rule",
			key{"rule", textShape, "The rule that a value not on offer breaks."},
			key{"secret", flagShape, "Other seats are not told the value."},
			key{"secret-if", textShape, "OPTION=VALUE: the field is secret when a table chooses that."},
			key{"shows", flagShape, "Naming a face-down piece shows its face to all."},
			key{"played", flagShape, "With false, studies do not count the card that it names as played."},
			labelKey)}, "The parts of the move, in order."},
		key{"log", textShape, "The log line: a template over player and the fields."},
		key{"quiet", flagShape, "Left out when the game is told in words."},
		labelKey, textKey)

	argsKey = key{"args", wordsShape, "The names of its arguments, in the order that scripts give them."}

	ruleShape = record("rule", "text", textKey,
		key{"ruling", textShape, "The part that is not the publisher's."},
		key{"why", textShape, "The reason for a refusal: a template over player, value and the arguments."},
		argsKey, originKey)

	parametersShape = section(luaNames, textShape)

	entryShape = record("entry", "", textKey,
		key{"step", textShape, "The step to go on from; the entry's id if left out."},
		key{"after", textShape, "The step that ends the set-up; setup if left out."},
		key{"args", parametersShape, "The step's arguments in order, each with its type."})

	effectKeys = []key{textKey, {"parameters", parametersShape, "The keys that it reads, each with its type; a ? after the type marks an optional one."}}

	// sharedKeys are those that a game declares and a variant patches.
	sharedKeys = []key{
		{"about", textShape, "The game in a sentence or two."},
		{"house", textShape, "What in this game is house data."},
		{"players", playerCountShape, "How many play: 2, 2-4 or {min: 2, max: 4}."},
		automatedKey,
		{"payoffs", oneOf(payoffWords), "How a result becomes a number for each seat."},
		usesKey,
		{"options", section(plainIDs, optionShape), "Settings that a table may choose."},
		{"constants", section(plainIDs, dataShape), "Data for scripts, which variants can patch."},
		{"zones", section(scopedIDs, zoneShape), "Places for pieces."},
		{"tracks", section(scopedIDs, trackShape), "Numbers with a range."},
		{"fields", section(scopedIDs, fieldShape), "Other state of the game, a player or a piece."},
		{"computed", section(scopedIDs, computedShape), "Values that are worked out whenever they are read."},
		{"dice", section(plainIDs, dieShape), "Chance sources that do not run out."},
		{"components", section(plainIDs, listShape), "Lists of cards, tiles and tokens."},
		{"verbs", section(plainIDs, verbShape), "The kinds of move."},
		{"rules", section(plainIDs, ruleShape), "Sentences of the rulebook that refusals cite."},
		{"messages", section(plainIDs, record("message", "text", textKey, argsKey)), "Lines that scripts log or disclose."},
		{"entries", section(plainIDs, entryShape), "Points from which a record may start."},
		{"icons", section(plainIDs, textShape), "A few characters to draw for each word, such as a suit or a good."},
		{"moments", section(plainIDs, record("moment", "text", textKey, argsKey)), "What the game announces to variants."},
		{"effects", section(luaNames, record("effect", "text", effectKeys...)), "The Lua effects that components can name."},
		{"conditions", section(luaNames, record("condition", "text", effectKeys...)), "The Lua conditions that components can name."},
	}

	formatKey = key{"format", wholeShape, "The version of this file format; 1 if left out."}
	titleKey  = key{"title", textShape, "Its name as players see it."}

	gameShape = record("game", "", slices.Concat([]key{formatKey, titleKey,
		{"scripts", wordsShape, "Lua files under scripts/GAME/, run in order; main.lua if left out."},
	}, sharedKeys)...)

	variantHeader = record("variant", "", formatKey,
		key{"game", textShape, "The game that it patches."},
		titleKey, textKey, originKey,
		key{"includes", wordsShape, "Variants that are applied first."},
		key{"excludes", wordsShape, "Variants that it cannot be played with."},
		key{"script", wordsShape, "Lua files, beside this file or under scripts/GAME/."},
		key{"set", dataShape, "Single values by their dotted paths, as in constants.prices.2: 5."})

	variantShape = record("variant", "", slices.Concat(variantHeader.keys, sharedKeys)...)
)
