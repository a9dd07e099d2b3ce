package lang

import (
	_ "embed"
	"strings"
	"sync"

	"github.com/grimoire-engine/grimoire/internal/lazy"
)

//go:embed de.po
var german []byte

// Engine holds the engine's own words in each language that Grimoire brings.
var Engine = map[string]func() *Catalogue{
	"de": sync.OnceValue(func() *Catalogue {
		c, _ := Parse("Grimoire's own de.po", german) // the tests have read it
		return c
	}),
}

// EngineTexts lists all the engine's own texts, which the German catalogue is tested to have.
func EngineTexts() []*Entry { return Engine["de"]().Entries }

var code = lazy.Regexp(`^[a-z]{1,3}(-[a-z0-9]{1,12}){0,3}$`)

// Normal writes a code one way: "pt_BR.UTF-8" is "pt-br". It is "" for what is no code.
func Normal(written string) string {
	written, _, _ = strings.Cut(strings.ToLower(strings.TrimSpace(written)), ".")
	if written = strings.ReplaceAll(written, "_", "-"); code().MatchString(written) {
		return written
	}
	return ""
}

// Fallbacks lists a normal code and those that stand in for it: "de-at", then "de".
func Fallbacks(code string) (codes []string) {
	for ; code != ""; code = code[:max(0, strings.LastIndex(code, "-"))] {
		codes = append(codes, code)
	}
	return codes
}
