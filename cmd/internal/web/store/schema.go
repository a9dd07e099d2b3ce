package store

import (
	"database/sql"
	"errors"
	"fmt"
)

// applicationID is "Grim", and tells our files from other programs' databases.
const applicationID = 0x4772696d

// migrations[n] turns a file of version n into one of version n+1. A released one is never edited.
var migrations = []string{`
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
) STRICT;`, `
CREATE TABLE listings (
	table_id   INTEGER PRIMARY KEY REFERENCES tables,
	updated    INTEGER NOT NULL,           -- seconds since 1970
	played     INTEGER NOT NULL DEFAULT 0,
	closed     INTEGER NOT NULL DEFAULT 0,
	summary    BLOB,
	owner      TEXT UNIQUE,                -- a hash, like a link
	client     TEXT NOT NULL DEFAULT '',
	rematch_of INTEGER UNIQUE
) STRICT;
-- A table from before tables could expire counts as played, and so is kept.
-- Its last move may have been a moment ago.
INSERT INTO listings (table_id, updated, played) SELECT id, unixepoch(), 1 FROM tables;
CREATE INDEX listings_by_client ON listings (client);
CREATE INDEX listings_unplayed ON listings (updated) WHERE NOT played;
CREATE INDEX tables_by_rules ON tables (rules);
CREATE TABLE notes (
	table_id INTEGER NOT NULL REFERENCES tables,
	number   INTEGER NOT NULL,
	note     BLOB NOT NULL,
	PRIMARY KEY (table_id, number)
) STRICT, WITHOUT ROWID;
-- A deleted table's id is never given out again.
CREATE TABLE counters (last_table INTEGER NOT NULL) STRICT;
INSERT INTO counters SELECT coalesce(max(id), 0) FROM tables;`,
}

// version is 0 for an empty file. It refuses a file that is not ours, or is too new.
func (s *Store) version() (int, error) {
	var application, version, objects int
	err := s.db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &objects)
	switch {
	case err != nil || objects == 0:
		return 0, err
	case application != applicationID || version < 1:
		return 0, errors.New("this database is not Grimoire's")
	case version > len(migrations):
		return 0, fmt.Errorf("a newer Grimoire wrote this file: its schema is version %d, and this one reads %d", version, len(migrations))
	}
	return version, nil
}

// migrate brings the file up to date, whole or not at all.
func (s *Store) migrate() error {
	version, err := s.version()
	if err != nil {
		return err
	}
	if _, err := s.db.Exec(`PRAGMA journal_mode = WAL`); err != nil || version == len(migrations) {
		return err
	}
	err = s.transact(func(tx *sql.Tx) error {
		for _, migration := range migrations[version:] {
			if _, err := tx.Exec(migration); err != nil {
				return err
			}
		}
		_, err := tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
		return err
	})
	if err != nil {
		return err
	}
	return s.Checkpoint()
}
