package store

import (
	"database/sql"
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
	// Client stands for the address that opened the table, and is empty if that has no limits.
	Client string
	Notes  []Note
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

// Note is something that is kept beside the game, such as a remark. Number orders a table's notes.
type Note struct {
	Number int
	Data   []byte
}

// Opening is what else a new table is stored with.
type Opening struct {
	// Owner is the secret that deletes it.
	Owner   string
	Summary []byte
	// RematchOf is the table that it follows, or 0.
	RematchOf int64
}

// NextID is the id for the next table.
func (s *Store) NextID() (id int64, err error) {
	err = s.db.QueryRow(`SELECT last_table + 1 FROM counters`).Scan(&id)
	return id, err
}

// Create adds a table, whose id is from NextID.
func (s *Store) Create(table Table, opening Opening) error {
	return s.transact(func(tx *sql.Tx) error {
		rules, w := Key(table.Bundle), writer{tx: tx}
		w.exec(`UPDATE counters SET last_table = ?`, table.ID)
		w.exec(`INSERT OR IGNORE INTO rules VALUES (?, ?, ?)`, rules, table.Fingerprint, table.Bundle)
		w.exec(`INSERT INTO tables (id, rules, timer, saved) VALUES (?, ?, ?, ?)`, table.ID, rules, table.Timer.Milliseconds(), table.Saved)
		w.exec(`INSERT INTO listings (table_id, updated, summary, owner, client, rematch_of) VALUES (?, unixepoch(), ?, ?, ?, nullif(?, 0))`,
			table.ID, opening.Summary, hashed(opening.Owner), table.Client, opening.RematchOf)
		for _, seat := range table.Seats {
			w.exec(`INSERT INTO seats (table_id, player, bot, link) VALUES (?, ?, ?, ?)`, table.ID, seat.Player, seat.Bot, hashed(seat.Link))
		}
		return w.err
	})
}

// writer runs statements until one fails.
type writer struct {
	tx  *sql.Tx
	err error
}

func (w *writer) exec(statement string, args ...any) {
	if w.err == nil {
		_, w.err = w.tx.Exec(statement, args...)
	}
}

// Find returns the table and the player that a link is for, or [ErrNoLink].
func (s *Store) Find(link string) (id int64, player string, err error) {
	err = s.db.QueryRow(`SELECT table_id, player FROM seats WHERE link = ?`, hashed(link)).Scan(&id, &player)
	return id, player, orNoLink(err)
}

// SetLink gives a seat its link.
func (s *Store) SetLink(id int64, player, link string) error {
	_, err := s.db.Exec(`UPDATE seats SET link = ? WHERE table_id = ? AND player = ?`, hashed(link), id, player)
	return err
}

// Load reads a table, or gives [ErrNoLink].
func (s *Store) Load(id int64) (Table, error) {
	table := Table{ID: id}
	err := s.db.QueryRow(`SELECT fingerprint, bundle, timer, saved, stopped, client
		FROM tables JOIN rules ON rules = key JOIN listings ON table_id = id WHERE id = ?`, id).
		Scan(&table.Fingerprint, &table.Bundle, &table.Timer, &table.Saved, &table.Stopped, &table.Client)
	if err != nil {
		return table, orNoLink(err)
	}
	table.Timer *= time.Millisecond
	if table.Seats, err = s.Seats(id); err != nil {
		return table, err
	}
	table.Notes, err = rowsOf(s, func(n *Note) []any { return []any{&n.Number, &n.Data} },
		`SELECT number, note FROM notes WHERE table_id = ? ORDER BY number`, id)
	return table, err
}

// Seats reads a table's seats, in order.
func (s *Store) Seats(id int64) ([]Seat, error) {
	return rowsOf(s, func(s *Seat) []any { return []any{&s.Player, &s.Bot, &s.Joined, &s.Glimpsed} },
		`SELECT player, bot, joined, glimpsed FROM seats WHERE table_id = ? ORDER BY rowid`, id)
}

// Change is what one event at a table writes. Its zero fields change nothing.
type Change struct {
	Saved, Summary []byte
	Stopped        string
	// Played keeps the table from expiring, for good.
	Played bool
	// Seats have their Joined and Glimpsed written.
	Seats []Seat
	// Note is added, and the one with the number Forget is removed.
	Note   *Note
	Forget int
}

// Write makes a change, whole or not at all. If the table has been deleted, it gives [ErrNoLink].
func (s *Store) Write(id int64, c Change) error {
	return s.transact(func(tx *sql.Tx) error {
		result, err := tx.Exec(`UPDATE listings SET updated = unixepoch(), played = played OR ?, summary = coalesce(?, summary)
			WHERE table_id = ? AND NOT closed`, c.Played, sql.Null[[]byte]{V: c.Summary, Valid: c.Summary != nil}, id)
		if err != nil {
			return err
		}
		if rows, _ := result.RowsAffected(); rows == 0 {
			return ErrNoLink
		}
		w := writer{tx: tx}
		if c.Saved != nil {
			w.exec(`UPDATE tables SET saved = ? WHERE id = ?`, c.Saved, id)
		}
		if c.Stopped != "" {
			w.exec(`UPDATE tables SET stopped = ? WHERE id = ?`, c.Stopped, id)
		}
		for _, seat := range c.Seats {
			w.exec(`UPDATE seats SET joined = ?, glimpsed = ? WHERE table_id = ? AND player = ?`, seat.Joined, seat.Glimpsed, id, seat.Player)
		}
		if c.Forget != 0 {
			w.exec(`DELETE FROM notes WHERE table_id = ? AND number = ?`, id, c.Forget)
		}
		if c.Note != nil {
			w.exec(`INSERT INTO notes VALUES (?, ?, ?)`, id, c.Note.Number, c.Note.Data)
		}
		return w.err
	})
}
