package tables

import (
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/playtest"
	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// States lists the values of [Summary.State].
var States = []string{"new", "playing", "over", "stopped", "closed"}

// Summary is a table in a list. All of it is public at that table.
type Summary struct {
	Game     string     `json:"game"`
	Title    string     `json:"title"`
	Variants []string   `json:"variants,omitempty"`
	Seats    []Standing `json:"seats"`
	State    string     `json:"state"`
	Moves    int        `json:"moves"`
	Winners  []string   `json:"winners,omitempty"`
	Result   string     `json:"result,omitempty"`
	Created  time.Time  `json:"created,omitzero"`
	Updated  time.Time  `json:"updated,omitzero"`
	Expires  time.Time  `json:"expires,omitzero"`
}

// Standing is a seat in a [Summary].
type Standing struct {
	Player string `json:"player"`
	Bot    string `json:"bot,omitempty"`
	Asked  bool   `json:"asked,omitempty"`
}

// summaryOf is stored with each move, so that a list replays no game.
func summaryOf(game *runtime.Game, rec *record.Record, title string, seats []store.Seat) []byte {
	summary := summaryOfRecord(rec, seats, game.Asked())
	summary.Title = title
	if result := game.Result(); result != nil {
		summary.Result = result.Text
	}
	return marshal(summary)
}

func summaryOfRecord(rec *record.Record, seats []store.Seat, asked []string) *Summary {
	summary := &Summary{Game: rec.Game, Title: rec.Game, Variants: rec.Variants, State: "playing", Moves: playtest.Count(rec)}
	for _, seat := range seats {
		if seat.Player != runtime.Onlooker {
			summary.Seats = append(summary.Seats, Standing{seat.Player, seat.Bot, slices.Contains(asked, seat.Player)})
		}
	}
	if rec.Result != nil {
		summary.State, summary.Winners = "over", rec.Result.Winners
	}
	return summary
}

// Summarize says how a stored table stands.
func Summarize(file *store.Store, listing store.Listing) (*Summary, error) {
	summary := &Summary{}
	if json.Unmarshal(listing.Summary, summary) != nil {
		stored, rec, err := readRecord(file, listing.ID)
		if err != nil {
			return nil, err
		}
		summary = summaryOfRecord(rec, stored.Seats, nil)
	}
	summary.Created, summary.Updated = time.Unix(listing.Created, 0).UTC(), time.Unix(listing.Updated, 0).UTC()
	switch {
	case listing.Stopped:
		summary.State = "stopped"
	case summary.State == "over":
	case listing.Closed:
		summary.State = "closed"
	case !listing.Played:
		summary.State = "new"
	}
	return summary, nil
}

// Summary is for a seat's link or an owner's secret, and nil if no table has that. It wakes no table.
func (h *Hall) Summary(link string) (*Summary, error) {
	listing, err := h.store.Linked(link)
	if errors.Is(err, store.ErrNoLink) {
		listing, err = h.store.Owned(link)
	}
	if errors.Is(err, store.ErrNoLink) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	summary, err := Summarize(h.store, listing)
	if err != nil {
		h.config.Logf("table %d cannot be read: %v", listing.ID, err)
		return &Summary{State: "stopped", Seats: []Standing{}}, nil
	}
	if !listing.Played && h.config.Expiry > 0 {
		summary.Expires = summary.Updated.Add(h.config.Expiry)
	}
	return summary, nil
}
