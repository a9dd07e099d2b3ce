package store

import (
	"database/sql"
	"errors"
	"time"
)

// Table is all that is needed to go on with a game.
type Table struct {
	ID          int64
	Fingerprint string
	// Bundle holds the source files of the rules that the table began with.
	Bundle []byte
	Timer  time.Duration
	// Saved is the referee's record.
	Saved []byte
	// Stopped is the script error that ended the table, if one did.
	Stopped string
	Seats   []Seat
}

// Seat is a player's place, or the onlookers' if Player is empty.
type Seat struct {
	Player, Bot string
	// Link is the seat's secret. Create reads it, and nothing gives it back.
	Link   string
	Joined bool
	// Glimpsed is the event cursor up to which glimpses have been served.
	Glimpsed int
}

// Create adds a table and returns its id.
func (s *Store) Create(table Table) (id int64, err error) {
	err = s.transact(func(tx *sql.Tx) error {
		rules := Key(table.Bundle)
		if _, err := tx.Exec(`INSERT OR IGNORE INTO rules VALUES (?, ?, ?)`, rules, table.Fingerprint, table.Bundle); err != nil {
			return err
		}
		err := tx.QueryRow(`INSERT INTO tables (rules, timer, saved) VALUES (?, ?, ?) RETURNING id`,
			rules, table.Timer.Milliseconds(), table.Saved).Scan(&id)
		if err != nil {
			return err
		}
		for _, seat := range table.Seats {
			link := sql.NullString{String: Key([]byte(seat.Link)), Valid: seat.Link != ""}
			if _, err := tx.Exec(`INSERT INTO seats (table_id, player, bot, link) VALUES (?, ?, ?, ?)`, id, seat.Player, seat.Bot, link); err != nil {
				return err
			}
		}
		return nil
	})
	return id, err
}

// Count is the number of tables, finished or not.
func (s *Store) Count() (count int, err error) {
	err = s.db.QueryRow(`SELECT count(*) FROM tables`).Scan(&count)
	return count, err
}

// Find returns the table and the player that a link is for, or [ErrNoLink].
func (s *Store) Find(link string) (id int64, player string, err error) {
	err = s.db.QueryRow(`SELECT table_id, player FROM seats WHERE link = ?`, Key([]byte(link))).Scan(&id, &player)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoLink
	}
	return id, player, err
}

// Load reads a table.
func (s *Store) Load(id int64) (Table, error) {
	table := Table{ID: id}
	err := s.db.QueryRow(`SELECT fingerprint, bundle, timer, saved, stopped FROM tables JOIN rules ON rules = key WHERE id = ?`, id).
		Scan(&table.Fingerprint, &table.Bundle, &table.Timer, &table.Saved, &table.Stopped)
	if err != nil {
		return table, err
	}
	table.Timer *= time.Millisecond
	rows, err := s.db.Query(`SELECT player, bot, joined, glimpsed FROM seats WHERE table_id = ? ORDER BY rowid`, id)
	if err != nil {
		return table, err
	}
	defer rows.Close()
	for rows.Next() {
		var seat Seat
		if err := rows.Scan(&seat.Player, &seat.Bot, &seat.Joined, &seat.Glimpsed); err != nil {
			return table, err
		}
		table.Seats = append(table.Seats, seat)
	}
	return table, rows.Err()
}

// Save replaces a table's record.
func (s *Store) Save(id int64, saved []byte) error {
	_, err := s.db.Exec(`UPDATE tables SET saved = ? WHERE id = ?`, saved, id)
	return err
}

// Stop ends a table for good.
func (s *Store) Stop(id int64, reason string) error {
	_, err := s.db.Exec(`UPDATE tables SET stopped = ? WHERE id = ?`, reason, id)
	return err
}

// SaveSeat writes a seat's Joined and Glimpsed.
func (s *Store) SaveSeat(id int64, seat Seat) error {
	_, err := s.db.Exec(`UPDATE seats SET joined = ?, glimpsed = ? WHERE table_id = ? AND player = ?`, seat.Joined, seat.Glimpsed, id, seat.Player)
	return err
}
