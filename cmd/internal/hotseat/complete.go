package hotseat

import (
	"slices"
	"strconv"
	"strings"

	"github.com/grimoire-engine/grimoire/runtime"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// A wider range of numbers is quicker to type than to pick from.
const (
	mostNumbers = 100
	mostCounts  = 10 // of one good
)

// complete returns the ways in which a line can go on, each a whole line.
func complete(question *runtime.Question, about *runtime.Description, typed string) (lines []string) {
	cut := strings.LastIndexAny(typed, " =,") + 1
	head, stem := typed[:cut], strings.ToLower(typed[cut:])
	var words []string
	switch first, rest, _ := strings.Cut(head, " "); strings.ToLower(first) {
	case "":
		words = append(verbs(question), commandNames()...)
	case "help":
		for _, topic := range topics(about) {
			words = append(words, topic.Name)
		}
	case "why":
		words = continuations(question, rest)
	default:
		words = continuations(question, head)
	}
	for _, word := range words {
		if strings.HasPrefix(strings.ToLower(word), stem) && !slices.Contains(lines, head+word) {
			lines = append(lines, head+word)
		}
	}
	return lines
}

func verbs(question *runtime.Question) (words []string) {
	for _, offer := range question.Offers {
		if len(offer.Fields) > 0 {
			words = append(words, offer.Verb+" ")
		} else {
			words = append(words, offer.Verb)
		}
	}
	return words
}

// continuations lists what may follow the start of a move, which ends in a space, "=" or ",".
func continuations(question *runtime.Question, head string) (words []string) {
	if strings.TrimSpace(head) == "" {
		return verbs(question)
	}
	move, err := runtime.ParseMove(strings.TrimSuffix(head, ","))
	if err != nil {
		return nil
	}
	for _, offer := range question.Offers {
		given, last, fits := assign(offer, move)
		if !fits {
			continue
		}
		if !strings.HasSuffix(head, " ") && last >= 0 && offer.Fields[last].Type == "amounts" {
			words = append(words, remainingAmounts(offer.Fields[last], given[last])...)
		} else if !strings.HasSuffix(head, " ") && last >= 0 {
			words = append(words, remaining(offer.Fields[last], given[last])...)
		} else if next := slices.IndexFunc(given, func(values []string) bool { return values == nil }); next >= 0 {
			words = append(words, offer.Fields[next].ID+"=")
		}
	}
	return words
}

// assign sorts what has been typed into an offer's fields, and says which came last.
func assign(offer runtime.Offer, move runtime.Move) (given [][]string, last int, fits bool) {
	given, last = make([][]string, len(offer.Fields)), -1
	for _, typed := range move.Fields {
		last = slices.IndexFunc(offer.Fields, func(f runtime.Field) bool { return strings.EqualFold(f.ID, typed.Name) })
		if typed.Name == "" {
			last = slices.IndexFunc(given, func(values []string) bool { return values == nil })
		}
		if last < 0 {
			return nil, 0, false
		}
		given[last] = []string{}
		for _, value := range typed.Values {
			field := offer.Fields[last]
			if field.Choices != nil && field.Type != "amounts" && !slices.Contains(remaining(field, given[last]), written(strings.ToLower(value))) &&
				!slices.Contains(remaining(field, given[last]), written(value)) {
				return nil, 0, false
			}
			given[last] = append(given[last], value)
		}
	}
	return given, last, strings.EqualFold(offer.Verb, move.Verb)
}

// remaining lists a field's values that are still to be had.
func remaining(field runtime.Field, taken []string) (words []string) {
	if field.Type == "number" && field.Choices == nil {
		for n := field.Min; n <= field.Max && field.Max-field.Min < mostNumbers; n++ {
			words = append(words, strconv.Itoa(n))
		}
		return words
	}
	if field.Type != "number" && len(taken) >= field.Max {
		return nil
	}
	for _, choice := range field.Choices {
		words = append(words, written(choice.Word))
	}
	for _, value := range taken {
		if i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, written(value)) }); i >= 0 {
			words = slices.Delete(words, i, i+1)
		}
	}
	return words
}

// remainingAmounts lists "wool", "2xwool" and so on, for the goods that have not been named.
func remainingAmounts(field runtime.Field, taken []string) (words []string) {
	left, named := field.Max, map[string]bool{}
	for _, word := range taken {
		count, good, isCounted := strings.Cut(strings.ToLower(word), "x")
		n, err := strconv.Atoi(count)
		if !isCounted || err != nil {
			n, good = 1, strings.ToLower(word)
		}
		left, named[good] = left-n, true
	}
	for _, choice := range field.Choices {
		for n := max(1, choice.Min); n <= min(choice.Max, left) && n < choice.Min+mostCounts && !named[choice.Word]; n++ {
			if n == 1 {
				words = append(words, written(choice.Word))
			} else {
				words = append(words, written(strconv.Itoa(n)+"x"+choice.Word))
			}
		}
	}
	return words
}

// written quotes a value as a move must.
func written(value string) string {
	return strings.TrimPrefix(runtime.Move{Verb: "v", Fields: []record.Field{{Values: []string{value}}}}.String(), "v ")
}
