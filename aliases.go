package grimoire

import (
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
	"github.com/grimoire-engine/grimoire/validate"
)

// Loading rules.
type (
	// Library holds games and variants. [runtime.Library] documents its methods:
	//
	//	Listing    Games, Variants
	//	Loading    Load, LoadFor
	//	Limits     WithLimits, Limits
	//	Languages  WithLanguage, Translate, Languages
	Library = runtime.Library
	// Limits bounds what a game, a variant or a record may cost.
	Limits = runtime.Limits
	// Setup chooses a game, its variants, its options and its players.
	Setup = runtime.Setup
	// Rules is a loaded game. [runtime.Rules] documents its methods:
	//
	//	Playing     Start, StartContext, Play, WithDisplayNames
	//	Describing  Game, Players, Describe, Scripting, Warnings
	//	Keeping     Bundle, Fingerprint
	//	Records     Restore, Replay, Standardize
	//	Deprecated  ComponentsCSV, VariantFiles
	Rules = runtime.Rules
	// Description is a game's declarations.
	Description = runtime.Description
	// VariantInfo describes a variant.
	VariantInfo = runtime.VariantInfo
	// RuleInfo is a rule that a refusal can cite.
	RuleInfo = runtime.RuleInfo
)

// Playing.
type (
	// Config says how a game is run.
	Config = runtime.Config
	// Seed decides a game's chance outcomes.
	Seed = runtime.Seed
	// Game is one game in progress, or over. [runtime.Game] documents its methods:
	//
	//	Who moves   Asked, Question, QuestionContext, Sealed, Moves, Result
	//	Moving      Apply, ApplyContext, Answer, AnswerContext, Check, CheckContext
	//	Telling     View, Events, Log, CheckViewer, In
	//	Bots        Play, Seat, Fallback
	//	Searching   Clone, CloneWithSeed, Sample, SampleContext, Key
	//	Keeping     Save, Record, Undo, Rules
	//	Deprecated  Uses, Playable, Holdings, Roles
	Game = runtime.Game
	// Question is what one player is being asked. [runtime.Question] documents its fields, and
	// its methods Count, Move, Moves, Random and RotationText.
	Question = runtime.Question
	// Prompt is the message that goes with a question.
	Prompt = runtime.Prompt
	// Offer is a verb with fields, any values of which go together.
	Offer = runtime.Offer
	// Field is the legal values of one part of a move.
	Field = runtime.Field
	// Choice is one value of a field.
	Choice = runtime.Choice
	// Move is a verb and its fields.
	Move = runtime.Move
	// Result is how a game ended.
	Result = runtime.Result
	// Undo is a game with a move taken back.
	Undo = runtime.Undo
	// RestoreOptions say how a saved game is taken up.
	RestoreOptions = runtime.RestoreOptions
	// Record is one game, whole or in part, as a file holds it.
	Record = record.Record
)

// What a viewer is told.
type (
	// View is the position as one viewer sees it.
	View = runtime.View
	// Zone is a pile, a hand, a row, slots or a board.
	Zone = runtime.Zone
	// Cell is one place of a board, or one slot.
	Cell = runtime.Cell
	// Piece is a piece as one viewer may know it.
	Piece = runtime.Piece
	// Link joins a named cell to another.
	Link = runtime.Link
	// Side is a side of a board that belongs to a player.
	Side = runtime.Side
	// Edge is one edge of a tile.
	Edge = runtime.Edge
	// Terrain is what a tile's edge may show.
	Terrain = runtime.Terrain
	// Clue is a part of what a viewer has learnt of hidden faces.
	Clue = runtime.Clue
	// Variable is a track or a field.
	Variable = runtime.Variable
	// Value is a number, a piece or anything else, as one viewer may know it.
	Value = runtime.Value
	// Event is one thing that a viewer was told.
	Event = runtime.Event
)

// A host's own bots and chance.
type (
	// Policy answers questions: it is a bot.
	Policy = runtime.Policy
	// Seat is all that a policy may know.
	Seat = runtime.Seat
	// Sample is a whole game that agrees with all that one player has been told.
	Sample = runtime.Sample
	// Lineup says which policies play.
	Lineup = runtime.Lineup
	// Chance lets a host decide what comes up.
	Chance = runtime.Chance
	// Draw is one use of a chance source.
	Draw = runtime.Draw
)

// Judging records.
type (
	// Validator judges records against a library.
	Validator = validate.Validator
	// Report is a verdict and its grounds.
	Report = validate.Report
)

// Errors to test for with errors.As.
type (
	// Refusal says why a move is illegal.
	Refusal = runtime.Refusal
	// NotationError means that a text cannot be read as a move.
	NotationError = record.NotationError
	// Fault is the entry at which a record goes wrong.
	Fault = runtime.Fault
	// FileError is a fault in a game's files or in a record, or a limit that was passed.
	FileError = runtime.FileError
	// SetupError is a fault in a [Setup].
	SetupError = runtime.SetupError
	// OtherRulesError means that a game was saved under other rules.
	OtherRulesError = runtime.OtherRulesError
	// PlayError is a failure while policies play.
	PlayError = runtime.PlayError
	// PanicError is a panic in a host's own [Policy], [Chance] or Print.
	PanicError = runtime.PanicError
	// InternalError is a panic in Grimoire's own code while a script ran.
	InternalError = runtime.InternalError
)

// Errors to test for with errors.Is.
var (
	// ErrNoPlayer means that no seat has that name.
	ErrNoPlayer = runtime.ErrNoPlayer
	// ErrNotAsked means that the player has no open question.
	ErrNotAsked = runtime.ErrNotAsked
	// ErrNoMove means that the player is asked in a race, and has no legal move.
	ErrNoMove = runtime.ErrNoMove
	// ErrNoHistory means that the game is a sample, or was started with NoHistory.
	ErrNoHistory = runtime.ErrNoHistory
	// ErrNothingToUndo means that the player has made no move yet.
	ErrNothingToUndo = runtime.ErrNothingToUndo
	// ErrImpossibleOutcome means that a host's Chance gave what the source does not hold.
	ErrImpossibleOutcome = runtime.ErrImpossibleOutcome
	// ErrUndecided means that the search over a record's unknowns ran out of budget.
	ErrUndecided = runtime.ErrUndecided
)

// Viewers that are not players.
const (
	// Onlooker sees only what is public.
	Onlooker = runtime.Onlooker
	// Referee sees everything. Never pass on its views to a seat.
	Referee = runtime.Referee
)

// The verdicts in a [Report]. Any other means that the record could not be judged.
const (
	// Valid means that some choice of the record's unknowns makes it legal.
	Valid = validate.Valid
	// Invalid means that none can.
	Invalid = validate.Invalid
	// Undecided means that the search for one ran out of budget.
	Undecided = validate.Undecided
)
