package main

import (
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/lang"
	"github.com/grimoire-engine/grimoire/runtime"
)

// languageFlag is --lang, as a normal code.
type languageFlag string

func (f *languageFlag) Set(text string) error {
	if *f = languageFlag(lang.Normal(text)); *f == "" {
		return errors.New("a language is named by its code, such as de or pt-BR")
	}
	return nil
}

func (f *languageFlag) Type() string { return "CODE" }

func (f *languageFlag) String() string { return string(*f) }

func (f *languageFlag) add(cmd *cobra.Command) {
	cmd.Flags().Var(f, "lang", "put what players read in the language with this code, such as de")
}

// warnIfLacking keeps a mistyped code from passing unnoticed.
func (f *languageFlag) warnIfLacking(cmd *cobra.Command, rules *runtime.Rules) {
	if code := string(*f); code != "" && lang.Of(rules) == nil && !slices.Contains(lang.Fallbacks(code), "en") {
		terminal.New(cmd.ErrOrStderr()).Linef("warning: there is no translation for %s, so this is English; grimoire translate %s --lang %[1]s starts one", code, rules.Game())
	}
}
