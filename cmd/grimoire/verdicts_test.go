package main

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/cmd/internal/terminal"
	"github.com/grimoire-engine/grimoire/internal/problem"
	"github.com/grimoire-engine/grimoire/validate"
)

func TestAnInternalErrorBlamesNoLineOfTheRecord(t *testing.T) {
	report := validate.Failed("game.yaml", fmt.Errorf("in a move: %w", &problem.Internal{Cause: "index out of range", GoStack: "goroutine 1\nmain.go:7\n"}))
	assert.True(t, report.Internal)
	assert.Equal(t, statusError, worstStatus(map[validate.Verdict]int{report.Verdict: 1}))
	var out strings.Builder
	printReport(&terminal.Printer{Out: &out}, report)
	assert.Regexp(t, `^game.yaml: internal error.*index out of range\n  goroutine 1\n  main.go:7\n$`, out.String())
}

func TestJoinedErrorsKeepTheirOwnStacks(t *testing.T) {
	recursion := problem.Frame{File: "a.lua", Line: 2, Function: "f"}
	first := problem.WithStack(&problem.Error{Message: "one"}, []problem.Frame{recursion, recursion, {File: "a.lua", Line: 9}})
	assert.Equal(t, "one\n  at a.lua:2: in f (2 times)\n  at a.lua:9\ntwo", errorText(errors.Join(first, errors.New("two"))))
}
