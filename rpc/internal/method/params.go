package method

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"testing/fstest"

	"github.com/grimoire-engine/grimoire"
)

type folder = fs.FS

// files is a folder that the client supplies, as text by path.
type files map[string]string

func (f files) open() (folder, error) {
	if f == nil {
		return nil, nil
	}
	opened := fstest.MapFS{}
	for path, text := range f {
		if !fs.ValidPath(path) || path == "." {
			return nil, badParams(`%.200q is not a path such as "content/NAME/game.yaml"`, path)
		}
		opened[path] = &fstest.MapFile{Data: []byte(text)}
	}
	return opened, nil
}

// word is a value that a record would write: text, a number, a flag or a list of them.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"':
		return json.Unmarshal(data, (*string)(w))
	case '[':
		return w.join(data)
	case '{':
		return errors.New("a value is text, a number, true, false or a list")
	case 'n':
	default:
		*w = word(data)
	}
	return nil
}

func (w *word) join(list []byte) error {
	var items []json.RawMessage
	if err := json.Unmarshal(list, &items); err != nil {
		return err
	}
	texts := make([]string, len(items))
	for i, item := range items {
		if item[0] == '[' {
			return errors.New("a list cannot hold a list")
		}
		if err := (*word)(&texts[i]).UnmarshalJSON(item); err != nil {
			return err
		}
	}
	*w = word(strings.Join(texts, ","))
	return nil
}

func textsByKey(words map[string]word) map[string]string {
	all := make(map[string]string, len(words))
	for key, w := range words {
		all[key] = string(w)
	}
	return all
}

// seed is a number or its text. Without one, the system's is used.
type seed struct{ value *grimoire.Seed }

func (s *seed) UnmarshalJSON(data []byte) (err error) {
	var text word
	err = text.UnmarshalJSON(data)
	if err == nil && text != "" {
		s.value, err = grimoire.ParseSeed(string(text))
	}
	return err
}

// listedDraws is the chance of games whose client decides what comes up. A call
// lists the outcomes. If it needs more it fails, and says what the next can be.
type listedDraws struct{ left []word }

func (d *listedDraws) Draw(draw grimoire.Draw) (string, error) {
	if len(d.left) == 0 {
		return "", &Error{codeDrawNeeded, `the call needs an outcome from ` + draw.Source + `; add it to "draws" and call again`, draw}
	}
	next := d.left[0]
	d.left = d.left[1:]
	return string(next), nil
}

// during gives the outcomes to one call, which must use them all.
func (d *listedDraws) during(outcomes []word, call func() error) error {
	d.left = outcomes
	defer func() { d.left = nil }()
	if err := call(); err != nil || len(d.left) == 0 {
		return err
	}
	return badParams(`nothing draws the last %d of "draws"; a game takes them only with "hostChance"`, len(d.left))
}
