package tables

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

const (
	longestText = 500
	mostRemarks = 100 // of one seat
	// listedMoves is how far back the page offers moves to remark on.
	listedMoves = 200
)

var linkLike = regexp.MustCompile(fmt.Sprintf(`[A-Z2-7]{%d}`, linkLength))

// Message is a line of the chat.
type Message struct {
	Player string `json:"player"`
	Text   string `json:"text"`
}

// Say adds to the chat, which everyone at the table reads.
func (v *Visit) Say(text string) error {
	return v.keep(note{Kind: chatNote, Text: text}, func(*table) error { return nil })
}

// Remark pins a remark to a move, or with 0 to the set-up. Nobody else reads it before the game ends.
func (v *Visit) Remark(move int, text string) error {
	return v.keep(note{Kind: remarkNote, Move: move, Text: text}, func(t *table) error {
		if move < 0 || move > t.written {
			return fmt.Errorf("there is no move %d", move)
		}
		if len(t.diary.remarksOf(v.player)) >= mostRemarks {
			return fmt.Errorf("%w: a player can pin at most %d remarks", ErrLimit, mostRemarks)
		}
		return nil
	})
}

// Rate keeps what a player thinks of a game that has ended, in place of any earlier rating.
func (v *Visit) Rate(stars int, text string) error {
	return v.keep(note{Kind: ratingNote, Stars: stars, Text: text}, func(t *table) error {
		if stars < 1 || stars > playtest.MostStars {
			return fmt.Errorf("a rating is from 1 to %d stars", playtest.MostStars)
		}
		if !t.hasEnded() {
			return errors.New(lang.Mark("a game is rated at its end"))
		}
		return nil
	})
}

func (t *table) hasEnded() bool { return t.stopped != "" || t.game.Result() != nil }

// keep stores a player's note, if its text is in order and check allows it.
func (v *Visit) keep(n note, check func(*table) error) (err error) {
	t := v.table
	if v.player == runtime.Onlooker {
		return ErrOnlooker
	}
	if n.Text, err = t.hall.cleanText(n.Text); err != nil {
		return err
	}
	if n.Text == "" && n.Kind != ratingNote {
		return errors.New(lang.Mark("the text is empty"))
	}
	n.Player = v.player
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := check(t); err != nil {
		return err
	}
	if err := t.write(store.Change{Played: n.Kind != chatNote}, n); err != nil {
		return t.failedToSave(err)
	}
	// Even that a remark was made is nobody else's business.
	if n.Kind != remarkNote {
		t.notify()
	}
	return nil
}

// cleanText makes one line of text, with nothing that could reorder it. It refuses
// a link, which whoever pastes an address in haste would give to the whole table.
func (h *Hall) cleanText(text string) (string, error) {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	}), " ")
	if utf8.RuneCountInString(text) > longestText {
		return "", fmt.Errorf("a text may have at most %d characters", longestText)
	}
	for _, word := range linkLike.FindAllString(text, -1) {
		if _, player, err := h.store.Find(word); err == nil && player != runtime.Onlooker {
			return "", errors.New(lang.Mark("this text holds a seat's link, with which anyone could take that seat"))
		}
	}
	return text, nil
}

// chatAfter gives the messages that came after a note.
func (d *diary) chatAfter(number int) (messages []Message) {
	for _, n := range d.chat {
		if n.number > number {
			messages = append(messages, Message{n.Player, n.Text})
		}
	}
	return messages
}

// Notebook is a seat's own remarks, and the moves that it can pin one to.
type Notebook struct {
	Moves   []Made            `json:"moves"`
	Remarks []playtest.Remark `json:"remarks"`
}

// Made is a move as one seat was told of it. Text is empty while it is sealed.
type Made struct {
	Number int    `json:"number"`
	Player string `json:"player"`
	Text   string `json:"text,omitempty"`
}

// Notebook reads the whole log, so it takes a while in a long game.
func (v *Visit) Notebook() (*Notebook, error) {
	t := v.table
	t.mu.Lock()
	game, book := t.game, &Notebook{Moves: []Made{}, Remarks: append([]playtest.Remark{}, t.diary.remarksOf(v.player)...)}
	t.mu.Unlock()
	// The referee's record gives only the order of the players, which is public. The words are the seat's own.
	rec, err := game.Record(runtime.Referee)
	if err != nil {
		return nil, err
	}
	type kind struct {
		player  string
		resigns bool
	}
	told := map[kind][]string{}
	events, _ := t.translations.tell(game, v.Language).Log(v.player, 0)
	for _, event := range events {
		if k := (kind{event.Args["player"].ID, event.Type == "resign"}); k.resigns || event.Type == "move" {
			told[k] = append(told[k], event.Text)
		}
	}
	for number, entry := range playtest.Moves(rec) {
		made, k := Made{Number: number, Player: entry.Player}, kind{entry.Player, entry.Move.Verb == "resign"}
		if len(told[k]) > 0 {
			made.Text, told[k] = told[k][0], told[k][1:]
		}
		book.Moves = append(book.Moves, made)
	}
	book.Moves = book.Moves[max(0, len(book.Moves)-listedMoves):]
	return book, nil
}
