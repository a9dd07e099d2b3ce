// Package store keeps the web's tables in one SQLite file. When a method returns nil, what it
// wrote is on the disk. It knows no game: records, rules, summaries and notes are bytes to it.
// Links and owners' secrets are stored only as hashes.
//
// store.go opens, locks and copies the file, and schema.go migrates it. tables.go reads and
// writes one table, and listings.go finds, counts and deletes tables without reading their games.
package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/grimoire-engine/grimoire/internal/lang"
)

const pageSize = 4096

// ErrNoLink means that no seat has that link, or that its table has been deleted.
var ErrNoLink = errors.New(lang.Mark("no table has this link"))

// Store is an open file of tables. It is safe between goroutines.
type Store struct {
	db *sql.DB
	// release runs after the file is closed.
	release func()
}

// Open opens or creates the file for a server, migrates it, and locks it against other servers.
func Open(path string) (*Store, error) {
	if err := createPrivate(path); err != nil && !errors.Is(err, os.ErrExist) {
		return nil, err
	}
	unlock, err := lock(path)
	if err != nil {
		return nil, explain(path, err)
	}
	s := &Store{connect(path), unlock}
	if err := s.migrate(); err != nil {
		s.Close()
		return nil, explain(path, err)
	}
	return s, nil
}

// Edit opens a file that exists, and that a server may have open. An older file is migrated.
func Edit(path string) (*Store, error) {
	s, version, err := share(path)
	if err != nil || version == len(migrations) {
		return s, err
	}
	s.Close()
	return Open(path)
}

// Read is Edit for those who change nothing. It leaves an older file as it is, and reads a migrated copy.
func Read(path string) (*Store, error) {
	s, version, err := share(path)
	if err != nil || version == len(migrations) {
		return s, err
	}
	s.Close()
	dir, err := os.MkdirTemp("", "grimoire-tables")
	if err != nil {
		return nil, err
	}
	s = &Store{connect(filepath.Join(dir, "copy")), func() { _ = os.RemoveAll(dir) }}
	if err = Backup(path, filepath.Join(dir, "copy")); err == nil {
		err = s.migrate()
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Backup writes one moment of a file, which a server may have open, to a new file that needs no other.
func Backup(path, to string) error {
	s, _, err := share(path)
	if err != nil {
		return err
	}
	defer s.Close()
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s exists already; a backup replaces nothing", to)
	}
	draft, err := os.CreateTemp(filepath.Dir(to), ".backup-*")
	if err != nil {
		return fmt.Errorf("%s cannot be written: %w", to, errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	// SQLite would read a relative name that starts with "file:" as a URI.
	name, err := filepath.Abs(draft.Name())
	if err == nil {
		_, err = s.db.Exec(`VACUUM INTO ?`, name)
	}
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return fmt.Errorf("%s cannot be written: %w", to, err)
	}
	return os.Rename(draft.Name(), to)
}

func share(path string) (*Store, int, error) {
	if _, err := os.Stat(path); err != nil {
		return nil, 0, err
	}
	s := &Store{connect(path), func() {}}
	version, err := s.version()
	if err != nil {
		s.Close()
		return nil, 0, explain(path, err)
	}
	return s, version, nil
}

func connect(path string) *sql.DB {
	return connectWith(path, "busy_timeout(5000)", "synchronous(FULL)", "foreign_keys(ON)")
}

// connectWith touches the file only at the first query.
func connectWith(path string, pragmas ...string) *sql.DB {
	query := url.Values{"_pragma": pragmas, "_txlock": {"immediate"}}
	db, _ := sql.Open("sqlite", "file:"+url.PathEscape(path)+"?"+query.Encode()) // fails only for an unknown driver
	db.SetMaxOpenConns(1)
	return db
}

// lock holds an empty database beside the file, since SQLite's locks work on every
// system and end with their process. The file itself stays open to "grimoire tables".
func lock(path string) (unlock func(), err error) {
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return nil, err
	}
	db := connectWith(path+"-lock", "journal_mode(OFF)")
	if _, err := db.Exec(`BEGIN EXCLUSIVE`); err != nil {
		db.Close()
		return nil, err
	}
	return func() {
		db.Close()
		_ = os.Remove(path + "-lock")
	}, nil
}

func explain(path string, err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code()&0xff == sqlite3.SQLITE_BUSY {
		err = errors.New("another server is using this file")
	}
	return fmt.Errorf("%s: %w", path, err)
}

// createPrivate makes the file for its owner alone, as it holds every game's secrets.
func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

// Close releases the file.
func (s *Store) Close() error {
	defer s.release()
	return s.db.Close()
}

// Checkpoint copies what the -wal file holds into the file itself.
func (s *Store) Checkpoint() error {
	_, err := s.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
	return err
}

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

// rowsOf reads a query's rows, each into the fields that into names.
func rowsOf[T any](s *Store, into func(*T) []any, query string, args ...any) (all []T, err error) {
	rows, err := s.db.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var row T
		if err := rows.Scan(into(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// Key is the hash under which a bundle or a link is stored.
func Key(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// hashed is a secret as it is stored, and NULL for none.
func hashed(secret string) sql.NullString {
	return sql.NullString{String: Key([]byte(secret)), Valid: secret != ""}
}

// orNoLink turns a query that found nothing into [ErrNoLink].
func orNoLink(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNoLink
	}
	return err
}
