package store

import (
	"database/sql"
	"encoding/json"
	"time"
)

// Listing is what can be said of a table without reading its game.
type Listing struct {
	ID int64
	// Created and Updated are in seconds since 1970.
	Created, Updated int64
	Played, Stopped  bool
	// Closed means that whoever opened it has deleted it, and only its record is kept.
	Closed bool
	// Summary is nil for a table from a file of version 1, until its next move.
	Summary []byte
}

func (s *Store) listings(condition string, args ...any) ([]Listing, error) {
	return rowsOf(s, func(l *Listing) []any {
		return []any{&l.ID, &l.Created, &l.Updated, &l.Played, &l.Stopped, &l.Closed, &l.Summary}
	}, `SELECT id, unixepoch(created), updated, played, stopped != '', closed, summary
		FROM listings JOIN tables ON id = table_id WHERE `+condition+` ORDER BY id`, args...)
}

func (s *Store) listing(condition string, args ...any) (Listing, error) {
	found, err := s.listings(condition, args...)
	if err != nil {
		return Listing{}, err
	}
	if len(found) == 0 {
		return Listing{}, ErrNoLink
	}
	return found[0], nil
}

// List gives every table, oldest first.
func (s *Store) List() ([]Listing, error) { return s.listings(`true`) }

// Linked finds the table of a seat's link, or gives [ErrNoLink].
func (s *Store) Linked(link string) (Listing, error) {
	return s.listing(`table_id = (SELECT table_id FROM seats WHERE link = ?)`, hashed(link))
}

// Owned finds the table of an owner's secret, or gives [ErrNoLink].
func (s *Store) Owned(owner string) (Listing, error) { return s.listing(`owner = ?`, hashed(owner)) }

// RematchOf finds the table that follows another, or gives [ErrNoLink].
func (s *Store) RematchOf(id int64) (Listing, error) { return s.listing(`rematch_of = ?`, id) }

// Unplayed lists the tables that were never played, and have not changed since some time.
func (s *Store) Unplayed(since time.Time) ([]Listing, error) {
	return s.listings(`NOT played AND updated <= ?`, since.Unix())
}

// Count is the number of tables, finished or not, and of those that a client has opened.
func (s *Store) Count(client string) (all, its int, err error) {
	err = s.db.QueryRow(`SELECT count(*), (SELECT count(*) FROM listings WHERE client = ?) FROM listings`, client).Scan(&all, &its)
	return all, its, err
}

// Gone returns those of some tables that have been deleted or closed.
func (s *Store) Gone(ids []int64) ([]int64, error) {
	list, _ := json.Marshal(ids)
	return rowsOf(s, func(id *int64) []any { return []any{id} }, `SELECT value FROM json_each(?)
		WHERE type = 'integer' AND NOT EXISTS (SELECT 1 FROM listings WHERE table_id = value AND NOT closed)`, string(list))
}

// Delete removes a table, and its rules unless another has them.
func (s *Store) Delete(id int64) error {
	return s.transact(func(tx *sql.Tx) error { return remove(tx, id) })
}

// Expire is Delete for a table that has still not been played.
func (s *Store) Expire(id int64) error {
	return s.transact(func(tx *sql.Tx) error {
		if played, err := isPlayed(tx, id); played || err != nil {
			return err
		}
		return remove(tx, id)
	})
}

// Withdraw ends all of a table's links. It is deleted unless it has been played.
func (s *Store) Withdraw(id int64) (kept bool, err error) {
	err = s.transact(func(tx *sql.Tx) error {
		if kept, err = isPlayed(tx, id); err != nil {
			return err
		}
		if !kept {
			return remove(tx, id)
		}
		w := writer{tx: tx}
		w.exec(`UPDATE listings SET closed = 1, owner = NULL, rematch_of = NULL WHERE table_id = ?`, id)
		w.exec(`UPDATE seats SET link = NULL WHERE table_id = ?`, id)
		return w.err
	})
	return kept, err
}

func isPlayed(tx *sql.Tx, id int64) (played bool, err error) {
	err = tx.QueryRow(`SELECT played FROM listings WHERE table_id = ?`, id).Scan(&played)
	return played, orNoLink(err)
}

func remove(tx *sql.Tx, id int64) error {
	var rules string
	if err := tx.QueryRow(`SELECT rules FROM tables WHERE id = ?`, id).Scan(&rules); err != nil {
		return orNoLink(err)
	}
	w := writer{tx: tx}
	for _, part := range []string{"notes", "seats", "listings"} {
		w.exec(`DELETE FROM `+part+` WHERE table_id = ?`, id)
	}
	w.exec(`DELETE FROM tables WHERE id = ?`, id)
	w.exec(`DELETE FROM rules WHERE key = ? AND NOT EXISTS (SELECT 1 FROM tables WHERE rules = key)`, rules)
	return w.err
}
