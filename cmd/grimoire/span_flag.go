package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

const day = 24 * time.Hour

// spanFlag is a length of time that may be given in days.
type spanFlag time.Duration

func (f *spanFlag) Type() string { return "time" }

func (f *spanFlag) String() string {
	switch span := time.Duration(*f); {
	case span == 0:
		return "0"
	case span%day == 0:
		return fmt.Sprintf("%dd", span/day)
	default:
		return span.String()
	}
}

func (f *spanFlag) Set(text string) error {
	span, err := time.ParseDuration(text)
	if count, inDays := strings.CutSuffix(text, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(count, 10, 16)
		span = time.Duration(days) * day
	}
	if err != nil || span < 0 {
		return errors.New("give a time such as 90m, 12h or 30d")
	}
	*f = spanFlag(span)
	return nil
}
