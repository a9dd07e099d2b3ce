package table

// Subject is what a Doubt is about, and so what its options are.
type Subject uint8

// The subjects.
const (
	// AboutFace asks what a piece is, or is like. The options are kinds.
	AboutFace Subject = iota
	// AboutShuffle is AboutFace for a piece that is being shuffled into a pile.
	AboutShuffle
	// AboutTest asks whether enough of Pieces are of Kinds. The options are 0 and 1.
	AboutTest
	// AboutCount asks how many are.
	AboutCount
	// AboutName asks which piece a record means by Kind. The options are unbound
	// pieces, and None for none of them.
	AboutName
	// AboutPick asks which piece was picked, at random or in secret.
	AboutPick
	// AboutChoice asks for another secret choice, and AboutRoll for a die's face, by index.
	AboutChoice
	AboutRoll
	// AboutDraw tells of a piece that has left its pile unbound. The one option, None,
	// leaves it so, but the answer may also be a kind for it to be if it can.
	AboutDraw
	// AboutSight tells that Seats are seeing Pieces. The one option is None, but the
	// answer may also be a kind that the record says is among them. It is then asked again.
	AboutSight
	// AboutListing asks in what order a script is to get the pieces of a hand; see Listing.
	AboutListing
	// AboutLesson tells that a Lesson is about unbound Pieces. The one option is None, but the
	// answer may also be the one that the record states in the place numbered Source.
	AboutLesson
)

// Doubt is a question about what nobody wrote down.
type Doubt struct {
	About Subject
	// Options are the possible answers, the most promising first. The oracle may keep
	// and reorder them if there are several.
	Options []int
	// Pieces are those in question. They are good only during the call.
	Pieces []Piece
	Kinds  KindSet
	Kind   Kind
	Seats  Seats
	// Least is how many are enough for a test.
	Least int
	// Source is the die or the zone that chance picks from, or None.
	Source int
	// Named is set when no other piece can be meant. The first option agrees with the record.
	Named bool
	// KnownCopy is set when the answer None leaves a piece that is known to be of Kind.
	KnownCopy bool
	// Symmetric is the pieces' zone if only their places tell them apart. Unless that
	// zone's order is looked at later, any one of them is then as good as another.
	Symmetric Zones
	// Which is set when the doubt is only which of some unknown pieces is meant.
	Which bool
	// Scored is set when a tally reads the faces, and so marks its points as doubted.
	Scored bool
	// Lesson is the event that a lesson on Topic would make, with the unknown answers withheld.
	Lesson *Event
	Topic  *Topic
	// Events is how many events came before it.
	Events int
	// Table is the table that asks, for reading.
	Table *Table
}

// onlyNone is the options of a doubt that the oracle may, but need not, answer otherwise.
var onlyNone = []int{None}

func (t *Table) guess(doubt Doubt) int {
	if len(doubt.Options) == 1 {
		return doubt.Options[0]
	}
	t.Changes++
	return t.askOracle(doubt)
}

func (t *Table) askOracle(doubt Doubt) int {
	doubt.Events, doubt.Scored, doubt.Table = len(t.Events), t.Search != nil && t.Search.Scoring && len(doubt.Pieces) > 0, t
	return t.Oracle.Guess(doubt)
}
