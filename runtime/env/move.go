package env

import (
	"strconv"

	"github.com/grimoire-engine/grimoire/runtime/internal/table"
)

const (
	promptNumbers = 4
	// A number of 32 bits has ten digits. Those of a hash that lie higher count as the tenth.
	mostDigits = 10
)

// moveEntries is the part of an observation that says what is asked, and what has been picked.
// A block of values has an entry for each action from positive on.
type moveEntries struct {
	prompt, promptNumber, promptValues int

	stage, verb, field, digit int
	// The item that is being picked.
	currentValues, currentNumber int
	fields                       []fieldEntries
	// turns says, for each value, which item of the current field last had it.
	turns int
}

type fieldEntries struct{ values, number, position int }

func (o *observer) addMove() {
	m := o.model
	counting := func(prefix string, from int) func(int) string {
		return func(i int) string { return prefix + strconv.Itoa(from+i) }
	}
	values := func(prefix string) int {
		return o.layout.add(int(o.end()-o.positive), func(i int) string { return prefix + o.actions.names[int(o.positive)+i] }) - int(o.positive)
	}
	o.prompt = o.layout.add(len(m.Messages), func(i int) string { return "prompt=" + m.Messages[i].ID })
	o.promptNumber, o.promptValues = o.layout.add(promptNumbers, counting("prompt: number ", 1)), values("prompt: ")

	most := 0
	for _, verb := range m.Verbs {
		most = max(most, len(verb.Fields))
	}
	o.stage = o.layout.add(len(stageNames), func(i int) string { return "picking=" + stageNames[i] })
	o.verb = o.layout.add(len(m.Verbs), func(i int) string { return "move: verb " + m.Verbs[i].ID })
	if most == 0 {
		return
	}
	o.field, o.digit = o.layout.add(most, counting("picking: field ", 1)), o.layout.add(mostDigits, counting("picking: digit 1e", 0))
	o.currentValues, o.currentNumber, o.turns = values("picking: "), o.addOne("picking: so far"), values("order: ")
	for i := range most {
		prefix := "field " + strconv.Itoa(i+1) + ": "
		o.fields = append(o.fields, fieldEntries{values(prefix), o.addOne(prefix + "number"), o.addOne(prefix + "position")})
	}
}

func (o *observer) readPrompt(message int, values []table.Told) {
	if message == table.None {
		return
	}
	o.sheet.add(o.prompt+message, 1)
	numbers := 0
	for i := range values {
		if told := &values[i]; told.Type != table.Number {
			o.readTold(told)
		} else if numbers < promptNumbers {
			o.sheet.add(o.promptNumber+numbers, float64(told.N))
			numbers++
		}
	}
}

func (o *observer) readTold(told *table.Told) {
	switch told.Type {
	case table.List:
		for i := range told.Items {
			o.readTold(&told.Items[i])
		}
	case table.PieceRef:
		if told.Kind != table.None {
			o.sheet.add(o.promptValues+int(o.kinds)+int(told.Kind), 1)
		}
	case table.ID, table.Player, table.PlaceRef, table.Flag:
		value := told.Plain()
		o.sheet.add(o.promptValues+int(o.plain(&value, o.viewer).what), 1)
	}
}

// move gives the entries for a composer that waits for a pick. The next call reuses them.
func (o *observer) move(c *composer) []entry {
	o.sheet.add(o.stage+int(c.stage), 1)
	if c.stage != ofVerb {
		o.sheet.add(o.verb+int(c.verb), 1)
		o.sheet.add(o.field+c.field, 1)
		o.readChosen(c)
		o.readCurrent(c)
	}
	o.buffer = o.drain(o.buffer[:0], o.stage)
	return o.buffer
}

func (o *observer) readChosen(c *composer) {
	turn := 0.0
	for _, item := range c.chosen {
		f := &o.fields[item.field]
		switch {
		case item.what == o.positive || item.what == o.negative:
			o.sheet.add(f.values+int(item.what), 1)
			o.sheet.add(f.number, float64(c.signed(item)))
		case item.which == done:
			o.sheet.add(f.values+int(item.what), float64(max(1, item.amount)))
		default:
			o.sheet.add(f.values+int(item.what), 1)
			o.sheet.add(f.values+int(item.which), 1)
			o.set(f.position, float64(item.key))
		}
		if item.field == c.field {
			turn++
			if o.set(o.turns+int(item.what), turn); item.which != done {
				o.set(o.turns+int(item.which), turn)
			}
		}
	}
}

func (o *observer) set(index int, value float64) { o.sheet.add(index, value-o.sums[index]) }

func (o *observer) readCurrent(c *composer) {
	if c.stage > ofWhat {
		o.sheet.add(o.currentValues+int(c.current.what), 1)
	}
	if c.stage <= ofWhich {
		return
	}
	if c.current.which != done {
		o.sheet.add(o.currentValues+int(c.current.which), 1)
	}
	o.sheet.add(o.digit+min(c.power, mostDigits-1), 1)
	if c.stage == ofAmount {
		o.sheet.add(o.currentNumber, float64(c.current.amount))
	} else if c.current.what != o.unlisted {
		o.sheet.add(o.currentNumber, float64(c.current.key))
	}
}
