// Package store keeps the web's tables in one SQLite file. When a method
// returns nil, what it wrote is on the disk.
package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// applicationID is "Grim", and tells our files from other programs' databases.
	applicationID = 0x4772696d
	schemaVersion = 1
	pageSize      = 4096
)

const schema = `
CREATE TABLE rules (
	key         TEXT PRIMARY KEY, -- of the bundle, which also holds options and players
	fingerprint TEXT NOT NULL,
	bundle      BLOB NOT NULL
) STRICT;
CREATE TABLE tables (
	id      INTEGER PRIMARY KEY,
	rules   TEXT NOT NULL REFERENCES rules,
	timer   INTEGER NOT NULL,
	created TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP,
	stopped TEXT NOT NULL DEFAULT '',
	saved   BLOB NOT NULL
) STRICT;
CREATE TABLE seats (
	table_id INTEGER NOT NULL REFERENCES tables,
	player   TEXT NOT NULL, -- empty for the onlookers
	bot      TEXT NOT NULL,
	link     TEXT UNIQUE,   -- a hash, so that a copy of the file opens no seat
	joined   INTEGER NOT NULL DEFAULT 0,
	glimpsed INTEGER NOT NULL DEFAULT 0,
	PRIMARY KEY (table_id, player)
) STRICT;`

// ErrNoLink means that no seat has that link.
var ErrNoLink = errors.New("no table has this link")

// Store is an open file of tables. It is safe between goroutines.
type Store struct{ db *sql.DB }

// Open opens or creates the file, and locks it against other servers.
func Open(path string) (*Store, error) {
	if err := createPrivate(path); err != nil {
		return nil, err
	}
	pragmas := url.Values{"_pragma": {"locking_mode(EXCLUSIVE)", "synchronous(FULL)", "foreign_keys(ON)"}}
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+pragmas.Encode())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	s := &Store{db}
	if err := s.prepare(); err != nil {
		db.Close()
		if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code()&0xff == sqlite3.SQLITE_BUSY {
			err = errors.New("another server is using this file")
		}
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return s, nil
}

// createPrivate makes the file for its owner alone, as it holds every game's secrets.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, os.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func (s *Store) prepare() error {
	var application, version, objects int
	err := s.db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &objects)
	switch {
	case err != nil:
		return err
	case objects > 0 && application != applicationID:
		return errors.New("this database is not Grimoire's")
	case version > schemaVersion:
		return fmt.Errorf("a newer Grimoire wrote this file: its schema is version %d, and this one reads %d", version, schemaVersion)
	}
	if _, err := s.db.Exec(`PRAGMA journal_mode = WAL`); err != nil || objects > 0 {
		return err
	}
	return s.transact(func(tx *sql.Tx) error {
		_, err := tx.Exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", schema, applicationID, schemaVersion))
		return err
	})
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// LimitSize makes writes fail, as on a full disk, when they would grow the file past a size.
func (s *Store) LimitSize(bytes int64) error {
	_, err := s.db.Exec(fmt.Sprintf("PRAGMA max_page_count = %d", max(1, bytes/pageSize)))
	return err
}

func (s *Store) transact(write func(*sql.Tx) error) error {
	tx, err := s.db.Begin()
	if err != nil {
		return err
	}
	if err := write(tx); err != nil {
		_ = tx.Rollback() // a full disk has rolled back already
		return err
	}
	return tx.Commit()
}

// Key is the hash under which a bundle or a link is stored.
func Key(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}
