package grimoire

// The types of an [Event]. docs/events.md gives their arguments. A later release may add more.
const (
	EventMove           = "move"
	EventLog            = "log"
	EventDisclose       = "disclose"
	EventDraw           = "draw"
	EventShuffle        = "shuffle"
	EventRoll           = "roll"
	EventShow           = "show"
	EventGlimpse        = "glimpse"
	EventLearn          = "learn"
	EventLearnCount     = "learn-count"
	EventLearnValue     = "learn-value"
	EventResign         = "resign"
	EventEnd            = "end"
	EventSet            = "set"
	EventAssume         = "assume"
	EventAsk            = "ask"
	EventReady          = "ready"
	EventChange         = "change"
	EventPieceMoved     = "piece-moved"
	EventPieceCreated   = "piece-created"
	EventPieceDestroyed = "piece-destroyed"
	EventTurnedUp       = "turned-up"
	EventTurnedDown     = "turned-down"
	EventArranged       = "arranged"
	EventStep           = "step"
)

// The modes of a [Question].
const (
	// ModeSingle asks one player.
	ModeSingle = "single"
	// ModeSealed asks several, and opens their answers together.
	ModeSealed = "sealed"
	// ModeRace asks several, and takes the first answer.
	ModeRace = "race"
)
