package main

import (
	"github.com/spf13/cobra"

	"github.com/grimoire-engine/grimoire/internal/study"
	"github.com/grimoire-engine/grimoire/internal/study/render"
	"github.com/grimoire-engine/grimoire/internal/terminal"
)

// studyOutputs is --json.
type studyOutputs struct{ asJSON bool }

func (f *studyOutputs) add(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print JSON in place of text")
}

func (f *studyOutputs) check() error { return nil }

func (f *studyOutputs) writeStudy(cmd *cobra.Command, s *study.Study) error {
	if f.asJSON {
		return jsonLines(cmd.OutOrStdout()).Encode(s.Report())
	}
	render.Text(terminal.New(cmd.OutOrStdout()), s.Report())
	return nil
}
