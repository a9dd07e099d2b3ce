package tables

import (
	"fmt"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/store"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// Export is a stored table's whole record with its notes, and without its seed.
func Export(file *store.Store, id int64) (*record.Record, error) {
	stored, rec, err := readRecord(file, id)
	if err != nil {
		return nil, err
	}
	notes, err := readDiary(stored.Notes)
	if err != nil {
		return nil, err
	}
	rec.Seed, rec.QuestionOffset = "", 0
	notes.whole(stored.Seats).Write(rec)
	return rec, nil
}

func readRecord(file *store.Store, id int64) (store.Table, *record.Record, error) {
	stored, err := file.Load(id)
	if err != nil {
		return stored, nil, err
	}
	records, err := record.Parse(fmt.Sprint("table ", id), stored.Saved)
	if err != nil {
		return stored, nil, err
	}
	return stored, records[0], nil
}
