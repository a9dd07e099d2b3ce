// Package junit writes verdicts as the XML that CI systems read.
package junit

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/grimoire-engine/grimoire/cmd/internal/callstack"
	"github.com/grimoire-engine/grimoire/validate"
)

// Suite has a test case for each record.
type Suite struct {
	Name     string     `xml:"name,attr"`
	Tests    int        `xml:"tests,attr"`
	Failures int        `xml:"failures,attr"`
	Errors   int        `xml:"errors,attr"`
	Skipped  int        `xml:"skipped,attr"`
	Time     seconds    `xml:"time,attr"`
	Cases    []testCase `xml:"testcase"`
}

// testCase has only what the schema of Jenkins' xUnit plugin allows, so the line is in its text.
type testCase struct {
	Name    string   `xml:"name,attr"`
	Class   string   `xml:"classname,attr"`
	Time    seconds  `xml:"time,attr"`
	Failure *problem `xml:"failure"`
	Error   *problem `xml:"error"`
	Skipped *problem `xml:"skipped"`
	Output  string   `xml:"system-out,omitempty"`
}

type seconds time.Duration

func (s seconds) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.3f", time.Duration(s).Seconds()), nil
}

type problem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// Add counts an invalid record as a failure, and an undecided one as skipped.
func (s *Suite) Add(report validate.Report, took time.Duration) {
	c := testCase{Name: report.File, Class: strings.TrimSuffix("records."+report.Game, "."),
		Time: seconds(took), Output: strings.Join(report.Notes, "\n")}
	if report.Record > 0 {
		c.Name += fmt.Sprintf(" (record %d)", report.Record)
	}
	first := fmt.Sprintf("%s:%d: %s", report.File, report.Line, report.Message)
	why := &problem{report.Message, report.Rule, strings.Join(slices.Concat([]string{first}, callstack.Lines(report.Stack), report.Explanation, report.Hints), "\n")}
	switch report.Verdict {
	case validate.Invalid:
		c.Failure, s.Failures = why, s.Failures+1
	case validate.Error:
		c.Error, s.Errors = why, s.Errors+1
	case validate.Undecided:
		c.Skipped, s.Skipped = why, s.Skipped+1
	}
	s.Cases, s.Tests, s.Time = append(s.Cases, c), s.Tests+1, s.Time+c.Time
}

// XML is the whole file.
func (s *Suite) XML() ([]byte, error) {
	body, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		Suite   *Suite   `xml:"testsuite"`
	}{Suite: s}, "", "  ")
	return slices.Concat([]byte(xml.Header), body, []byte("\n")), err
}
