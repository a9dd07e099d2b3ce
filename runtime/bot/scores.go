package bot

import (
	"errors"
	"sync"

	"github.com/grimoire-engine/grimoire/runtime/internal/engine"
	"github.com/grimoire-engine/grimoire/runtime/internal/learnt"
)

// Scores makes bots that may name a trained score, as mcts:50:score=FILE does. It reads
// each file once, and is safe between goroutines.
type Scores struct {
	// Read returns what the file of that name holds, as os.ReadFile does. Only give
	// os.ReadFile itself if you trust whoever names the bots.
	Read func(name string) ([]byte, error)

	mutex sync.Mutex
	files map[string]*learnt.File
	bound map[binding]*learnt.Score
}

type binding struct {
	name  string
	rules *engine.Rules
}

var errNoScores = errors.New("no score can be read here")

func (s *Scores) file(name string) (*learnt.File, error) {
	if s.Read == nil {
		return nil, errNoScores
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if file := s.files[name]; file != nil {
		return file, nil
	}
	data, err := s.Read(name)
	if err != nil {
		return nil, err
	}
	file, err := learnt.Parse(name, data)
	if s.files == nil {
		s.files, s.bound = map[string]*learnt.File{}, map[binding]*learnt.Score{}
	}
	s.files[name] = file
	return file, err
}

func (s *Scores) score(name string, rules *engine.Rules) (*learnt.Score, error) {
	file, err := s.file(name)
	if err != nil {
		return nil, err
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := binding{name, rules}
	if s.bound[key] == nil {
		s.bound[key], err = file.For(rules.Model())
	}
	return s.bound[key], err
}
