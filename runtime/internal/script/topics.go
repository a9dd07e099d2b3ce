package script

import (
	"slices"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime/internal/model"
	lua "github.com/grimoire-engine/grimoire/runtime/internal/sandbox"
	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

// mostTopics bounds those that a machine remembers.
const mostTopics = 1024

// topicArg reads what is to be learnt, from argument n on: nothing for the whole face,
// a key for its value, or a test. A test is a filter.
func (m *Machine) topicArg(n int, function string, mustTest bool) *table.Topic {
	words, value := m.topicWords(n, function, mustTest)
	isTest := mustTest || value != nil || m.Box.ArgCount() >= n && !m.Box.Arg(n).IsString()
	m.Box.Charge(len(words)*(1+len(m.model.Kinds)/16), 0)
	name := strings.Join(words, "\x00")
	if value != nil {
		name += "\x01" + model.DataText(value) + m.Box.Arg(n+1).Type()
	} else if isTest {
		name += "\x02"
	}
	topic := m.topics[name]
	if topic != nil {
		return topic
	}
	if !isTest {
		topic = m.keyTopic(words[0])
	}
	if topic == nil {
		topic = m.testTopic(words, value)
	}
	if m.topics == nil || len(m.topics) == mostTopics {
		m.topics = map[string]*table.Topic{}
	}
	m.topics[name] = topic
	return topic
}

func (m *Machine) topicWords(n int, function string, mustTest bool) (words []string, value spec.Data) {
	const wanted = "a key, a filter or a list of ids and tags"
	given := m.Box.ArgsFrom(min(n, m.Box.ArgCount()+1))
	switch what := m.Box.Arg(n); {
	case len(given) == 0 && !mustTest, !mustTest && what.IsString() && slices.Contains([]string{"id", "name"}, m.Box.String(what)) && len(given) == 1:
		return []string{"id"}, nil
	case m.isListOfWords(what):
		given = m.Box.Items(what)
	case what.Tag() == tagPiece || m.isKind(what):
		return []string{m.model.Kinds[m.kindArg(n, function)].ID}, nil
	case !what.IsString() && !what.IsNumber():
		// A nil by mistake must not give away the whole face.
		m.wrongArgument(n, function, wanted)
	default:
		given, value = given[:1], m.comparedArg(n+1, function)
	}
	for _, item := range given {
		if !item.IsString() && !item.IsNumber() {
			m.fail("%s needs a list of ids and tags, not one with %s", function, m.describe(item))
		}
		word := m.word(item)
		if _, known := slices.BinarySearch(m.filterWords, word); !known {
			m.fail("%s", m.unknownFilter(word))
		}
		m.refuseComputedFilter(word)
		words = append(words, word)
	}
	return words, value
}

func (m *Machine) isKind(v lua.Value) bool {
	_, isKind := m.kindOfTable[v]
	return isKind
}

// keyTopic asks for a key's value. It returns nil for a word that is no key, or only a flag.
func (m *Machine) keyTopic(word string) *table.Topic {
	key, texts, isKey := "", make([]string, len(m.model.Kinds)), word == "id"
	for i, kind := range m.model.Kinds {
		if word == "id" {
			texts[i] = kind.ID
			continue
		}
		for _, pair := range kind.Keys {
			if _, isFlag := pair.Value.(bool); LuaName(pair.Key) == LuaName(word) {
				key, texts[i], isKey = pair.Key, model.DataText(pair.Value), isKey || !isFlag
			}
		}
	}
	if !isKey {
		return nil
	}
	topic, met := &table.Topic{Words: []string{"id"}}, map[string]bool{}
	if key != "" {
		topic.Words[0] = key
	}
	for i, text := range texts {
		if met[text] {
			continue
		}
		met[text] = true
		m.Box.Poll()
		answer := table.Answer{Trait: table.Trait{Kinds: m.Table.KindsWhere(func(k table.Kind) bool { return int(k) >= i && texts[k] == text }),
			Key: key, Values: []string{text}}}
		if text != "" {
			answer.Value = table.IDOf(text)
		}
		topic.Answers = append(topic.Answers, answer)
	}
	return topic
}

func (m *Machine) testTopic(words []string, value spec.Data) *table.Topic {
	sets := make([]table.KindSet, len(words))
	for i, word := range words {
		m.Box.Poll()
		sets[i] = m.kindsThatHave(word, value)
	}
	passes := func(kind table.Kind) bool {
		return slices.ContainsFunc(sets, func(set table.KindSet) bool { return set.Has(kind) })
	}
	yes := table.Trait{Kinds: m.Table.KindsWhere(passes), Values: words}
	if value != nil {
		yes.Key, yes.Values = strings.ReplaceAll(words[0], "_", "-"), []string{model.DataText(value)}
		words = []string{yes.Key + model.KeyMark + yes.Values[0]}
	}
	no := table.Trait{Kinds: m.Table.KindsWhere(func(kind table.Kind) bool { return !passes(kind) })}
	return &table.Topic{Words: words, IsTest: true, Answers: []table.Answer{{Trait: no, Value: table.FlagOf(false)}, {Trait: yes, Value: table.FlagOf(true)}}}
}
