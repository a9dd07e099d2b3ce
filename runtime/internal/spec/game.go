package spec

import "github.com/grimoire-engine/grimoire/internal/problem"

// Game is a game's declarations with variants applied and every number worked
// out. Each slice is in the order of the files. It is never changed after Load.
type Game struct {
	Pos        problem.Pos
	ID         string
	Title      string
	About      string
	House      string // what in this game is house data, in a sentence
	MinPlayers int
	MaxPlayers int
	Players    []string        // this table's players, in order
	Seats      []string        // those, and then its automated seats
	Automated  []AutomatedSeat // every automated seat that is declared, at this table or not
	Payoffs    Payoffs
	Variants   []Variant // those applied, each after those that it includes
	Scripts    []Source  // to run in order: the game's, then each variant's
	OwnScripts int       // how many of those are the game's
	Uses       []string  // the modules whose declarations it has taken on
	Files      []Source  // every YAML and CSV file that was read

	Options    []Option
	Constants  []Constant
	Zones      []Zone
	Variables  []Variable // tracks, then fields
	Computed   []Computed
	Dice       []Die
	Components []List
	Verbs      []Verb
	Rules      []Rule
	Messages   []Message
	Entries    []Entry
	Moments    []Moment
	Effects    []Effect
	Icons      map[string]string // for words that are no components
	Tiles

	// Former holds what components were called before each variant. Scripts may
	// still ask for a word that a variant took away with its last card.
	Former Vocabulary

	own *node // its game.yaml, before any variant
}

// Vocabulary is the words by which scripts ask for components.
type Vocabulary struct {
	Names map[string]bool // of lists, components and tags
	Keys  map[string]bool
}

// Source is a file of a game or a variant.
type Source struct {
	// Path finds the file in a library, or in Request.Dir if Outside is set.
	Path    string
	Outside bool
	Shown   string // the name for messages
	Data    []byte // for scripts, UTF-8 without a BOM
	Layer   int    // which of the library's layers holds it
	// Warning is something in it that loads, and is most likely a mishap.
	Warning *problem.Error
}

// Payoffs says how a result is turned into a number for each seat.
type Payoffs string

// The ways to reckon payoffs.
const (
	WinLoss Payoffs = "win-loss" // winners share +1 and losers share -1
	Score   Payoffs = "score"    // the track PLAYER.score
	Shared  Payoffs = "shared"   // +1 for a win and -1 otherwise, for solo and cooperative games
)

// Variant describes a patch.
type Variant struct {
	Pos      problem.Pos
	ID       string // the file's name without its extension
	Ref      string // how a record names it: its id, or its path in Request.Dir
	Title    string
	Text     string
	Origin   string
	Includes []string
	Excludes []string
	Changes  []Change // filled for applied variants only
}

// Change is one thing that a variant added, changed or removed.
type Change struct {
	Pos      problem.Pos // where the variant says so
	Path     string      // such as "components.spells.boost.amount"
	Old, New string      // as YAML on one line; empty when added or removed
}

// Data is free-form YAML: nil, bool, float64, string, []any or Map.
type Data = any

// Map is a YAML mapping that keeps its order.
type Map []Pair

// Pair is one key of a Map.
type Pair struct {
	Pos   problem.Pos
	Key   string
	Value Data
}

// Get returns the value of a key, or nil.
func (m Map) Get(key string) Data {
	for _, pair := range m {
		if pair.Key == key {
			return pair.Value
		}
	}
	return nil
}

// Option is a setting that a table may choose.
type Option struct {
	Pos      problem.Pos
	ID       string
	Type     string // number, flag, choice, list, player, text or numbers
	Text     string
	Origin   string
	Min, Max int
	Step     int      // a number is Min plus a multiple of Step
	Values   []string // for choice and list
	// Default and Value are an int, a bool, a string (a choice, a text, or a player's
	// name), a []string, an []int, or nil for a player or a list that is not set.
	Default any
	Value   any
	Given   bool // the request set it
}

// Constant is data for scripts that variants can patch and tables cannot set.
type Constant struct {
	Pos   problem.Pos
	ID    string
	Value Data
}

// Scope says what holds a zone or a variable.
type Scope uint8

// The scopes. In YAML the last two are the prefixes "PLAYER." and "PIECE.".
const (
	OfGame Scope = iota
	OfPlayer
	OfPiece
)

// Zone is a place for pieces.
type Zone struct {
	Pos      problem.Pos
	ID       string // without its prefix
	Scope    Scope
	Type     string // pile, hand, row, slots or board
	Label    string
	SeenBy   string // all, nobody, owner or others
	InPlay   bool
	Shuffled bool   // a pile that starts shuffled
	Refill   string // the zone, with its prefix, that is shuffled into this pile when it is empty
	Noun     string // what the log calls one of its pieces unseen; "card" if empty
	Plural   string // of Noun; empty if it takes an s
	Memory   bool   // views never name a face-down piece here, even one that was seen
	Cells    []Cell // for slots and boards; a grid's go row by row
	Columns  int    // for a grid
	Rows     int
	Wrap     bool
	Look     Look
	Plan
}

// Cell is one place of a board, or one slot.
type Cell struct {
	ID          string
	Neighbours  []int   // indexes into Zone.Cells; a grid works out its own
	Lengths     []int   // of the links to those
	Column, Row int     // on a grid, from 0
	X, Y        float64 // if the board is Placed
}

// Variable is a track or a field.
type Variable struct {
	Pos      problem.Pos
	ID       string // without its prefix
	Scope    Scope
	Track    bool
	Type     string // number, flag, id, player, piece, place, any or amounts; a track is a number
	List     bool
	Label    string
	SeenBy   string
	Min, Max int      // for numbers; the range of an int32 when not declared
	Values   []string // for ids, optional
	Start    Data     // nil when not declared
	Role     bool     // studies report wins by its value
	Look     Look

	// These are for the fields of pieces.
	OnlyInPlay, Attaches bool
	WhenHostLeaves       string // Stay, Follow, Destroy, or a zone with its prefix
}

// Die is a chance source whose outcomes do not run out.
type Die struct {
	Pos     problem.Pos
	ID      string
	Label   string
	Faces   []string // a face may repeat
	Numbers bool     // every face is a whole number
	Players bool     // the faces are the seats
	SeenBy  string   // all or nobody
}

// List is a list of components, such as a deck's cards.
type List struct {
	Pos   problem.Pos
	ID    string
	Label string
	Role  bool     // studies report wins by the kind from this list that a player holds
	Keys  []string // the extra keys that it declares
	Kinds []Kind
	Look  Look
	// Rotations is in how many ways its pieces can lie, or 0 if it does not say.
	Rotations int
}

// Kind is one line of a list. Its id is unique in the game.
type Kind struct {
	Pos    problem.Pos
	ID     string
	Name   string   // the id when not declared
	Text   string   // with {key} filled in from Keys
	Origin string   // "house" for a component that we made up
	Copies int      // for each zone of Into
	Into   []string // zones, with their prefixes, where the copies start; none if scripts create them
	Tags   []string
	Keys   Map      // every other key, effect and number among them, with the list's defaults
	Quoted []string // the keys that Text quotes
	Look   Look
	Edges  []Edge // clockwise, if it is a tile

	// ModifiesFault is why its key ModifiesKey is no modifier, which matters unless scripts read that key.
	ModifiesFault error

	written *node // the line with its sums and its text's template, for WriteCSV
}

// Verb is a kind of move.
type Verb struct {
	Pos    problem.Pos
	ID     string
	Label  string
	Text   string
	Log    string // a template over player and the fields; may be empty
	Quiet  bool   // left out when the game is told in words
	Fields []Field
}

// Field is one part of a move.
type Field struct {
	Pos    problem.Pos
	ID     string
	Label  string
	Rule   string   // broken by a value that is not on offer; may be empty
	Secret bool     // other seats are not told the value
	Shows  bool     // naming a face-down piece shows its face to all
	Played bool     // naming a card counts as playing it
	Typed  []string // what a move may call it in another language
}

// Rule is a sentence of the rulebook that a refusal can cite.
type Rule struct {
	Pos    problem.Pos
	ID     string
	Text   string
	Ruling string // the part that is our choice and not the publisher's
	Origin string
	Why    string   // a template over player, value and Args, for refusals
	Args   []string // as declared, or else Why's other placeholders in order
}

// Message is a line that scripts can log or disclose.
type Message struct {
	Pos  problem.Pos
	ID   string
	Text string
	Args []string // as declared, or else the placeholders of Text in order
}

// Entry is a point from which a record may start.
type Entry struct {
	Pos   problem.Pos
	ID    string
	Text  string
	Step  string // the entry's id, with underscores, when not declared
	After string // the step that ends the set-up; "setup" when not declared
	Args  []Parameter
}

// Moment is something that a game announces and variants can listen to.
type Moment struct {
	Pos  problem.Pos
	ID   string
	Text string
	Args []string
}

// Effect documents a Lua effect or condition that components can name.
type Effect struct {
	Pos        problem.Pos
	ID         string
	Condition  bool // declared under "conditions"
	Text       string
	Parameters []Parameter
}

// Parameter is an argument of an entry or a key that an effect reads.
type Parameter struct {
	ID       string
	Type     string
	Optional bool
}

// Look holds optional hints for hosts that draw the table.
type Look struct {
	Color  string // a CSS colour name or #rrggbb
	Icon   string // a few characters
	Image  string // a picture's path in the library, written relative to the file that names it
	Shape  string // one of lookShapes
	Corner string // the key whose value is printed in a piece's corner
	Area   string // where on the table it goes
	Lane   string // tracks with the same lane are drawn on one scale
	Hidden bool   // not drawn; this is no secrecy
	// Shows names the keys that are printed on a piece, with commas between them.
	Shows      string
	Silhouette bool // a glimpse shows only its outline
}
