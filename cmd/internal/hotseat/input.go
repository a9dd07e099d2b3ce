package hotseat

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/peterh/liner"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
)

// Input reads what people type. Its error is io.EOF when they stop.
type Input interface {
	// Line prompts for one line. complete, which may be nil, gives the lines that a start can become.
	Line(prompt string, complete func(typed string) []string) (string, error)
}

// Keyboard is Input from a terminal, with editing, history and completion.
type Keyboard struct {
	// history is kept for each prompt, so that nobody can recall another's sealed move.
	history map[string][]string
}

// Line holds the terminal only while it reads, so that Ctrl-C stops a thinking bot.
func (e *Keyboard) Line(prompt string, complete func(string) []string) (string, error) {
	state := liner.NewLiner()
	defer state.Close()
	state.SetCtrlCAborts(true)
	state.SetTabCompletionStyle(liner.TabPrints)
	if complete != nil {
		state.SetCompleter(func(typed string) []string {
			return slices.DeleteFunc(complete(typed), func(line string) bool { return terminal.Clean(line) != line })
		})
	}
	for _, line := range e.history[prompt] {
		state.AppendHistory(line)
	}
	line, err := state.Prompt(prompt)
	if errors.Is(err, liner.ErrPromptAborted) {
		return "", io.EOF
	}
	if e.history == nil {
		e.history = map[string][]string{}
	}
	if line != "" {
		e.history[prompt] = append(e.history[prompt], line)
	}
	return line, err
}

// Piped is Input from a pipe or a file. It echoes each line, so that the output reads as a session.
type Piped struct {
	Lines *bufio.Scanner
	Echo  io.Writer
}

// Line reads the next line.
func (p Piped) Line(prompt string, _ func(string) []string) (string, error) {
	if !p.Lines.Scan() {
		return "", cmp.Or(p.Lines.Err(), io.EOF)
	}
	fmt.Fprintln(p.Echo, prompt+terminal.Clean(p.Lines.Text()))
	return p.Lines.Text(), nil
}
