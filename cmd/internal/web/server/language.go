package server

import (
	"net/http"
	"slices"

	"golang.org/x/text/language"

	"github.com/grimoire-engine/grimoire/cmd/internal/web/tables"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// languageOf is the first of a browser's languages that the library has, or "" for English.
func (s *server) languageOf(r *http.Request) string {
	wanted := []string{s.Language}
	if header := r.Header.Get("Accept-Language"); s.Language == "" && len(header) < 500 {
		tags, _, _ := language.ParseAcceptLanguage(header)
		for _, tag := range tags {
			wanted = append(wanted, lang.Normal(tag.String()))
		}
	}
	for _, code := range wanted {
		for _, code := range lang.Fallbacks(code) {
			if slices.Contains(s.Shelf.Languages(), code) {
				return code
			} else if code == "en" {
				return ""
			}
		}
	}
	return ""
}

// enter uses a link, in the language of the browser that has it.
func (s *server) enter(link string, r *http.Request) (*tables.Visit, error) {
	visit, err := s.Hall.Enter(link)
	if code := s.languageOf(r); err == nil && code != "" {
		visit.Language = tables.Language{Code: code, Translate: func(rules *runtime.Rules) *runtime.Rules { return s.Shelf.Translate(rules, code) }}
	}
	return visit, err
}

// pageWords is what the page needs to speak a language.
type pageWords struct {
	Code string `json:"code"`
	// Texts holds the engine's texts by their English, and IDs the words for the games' ids.
	Texts map[string]string `json:"texts"`
	IDs   map[string]string `json:"ids"`
	// Counts holds a text's forms, and then which of them goes with each number from 0 to 199.
	Counts map[string]counted `json:"counts"`
}

type counted struct {
	Forms  []string `json:"forms"`
	Choice string   `json:"choice"`
}

func (s *server) words(r *http.Request) (any, error) {
	words := pageWords{s.languageOf(r), map[string]string{}, map[string]string{}, map[string]counted{}}
	for _, l := range slices.Backward(s.Shelf.Speakers(words.Code)) {
		for _, c := range l.Catalogues {
			for _, entry := range c.Entries {
				words.add(l, entry.Key)
			}
		}
	}
	return words, nil
}

func (w *pageWords) add(l *lang.Language, key lang.Key) {
	text, found := l.Find(key, 1, "")
	switch _, isCounted := w.Counts[key.Text]; {
	case !found:
	case key.Context == lang.Word:
		w.IDs[key.Text] = text
	case key.Context == "" && key.Plural == "":
		w.Texts[key.Text] = text
	case key.Context == "" && !isCounted:
		var c counted
		for n := range 200 {
			form := l.Form(key, n, "")
			if !slices.Contains(c.Forms, form) {
				c.Forms = append(c.Forms, form)
			}
			c.Choice += string(rune('0' + slices.Index(c.Forms, form)))
		}
		w.Counts[key.Text] = c
	}
}
