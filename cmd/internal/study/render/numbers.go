package render

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/grimoire-engine/grimoire/cmd/internal/study/stats"
)

func count(n int64) string { return message.NewPrinter(language.English).Sprint(n) }

func counted(n int64, noun string) string { return count(n) + " " + plural(n, noun) }

func plural(n int64, noun string) string {
	if n == 1 {
		return noun
	}
	return noun + "s"
}

// unit writes the figures of a rate or of a mean.
type unit struct{ isRate bool }

func (u unit) bare(n stats.Number) string {
	if !n.Known() {
		return "-"
	}
	if u.isRate {
		return strconv.FormatFloat(100*float64(n), 'f', 1, 64)
	}
	if math.Abs(float64(n)) >= 100 {
		return strconv.FormatFloat(float64(n), 'f', 1, 64)
	}
	return strconv.FormatFloat(float64(n), 'f', 2, 64)
}

func (u unit) value(n stats.Number) string {
	if u.isRate && n.Known() {
		return u.bare(n) + "%"
	}
	return u.bare(n)
}

func (u unit) signed(n stats.Number) string {
	if text := u.bare(n); strings.Trim(text, "-0.") == "" && n.Known() {
		return strings.TrimPrefix(text, "-")
	}
	if n > 0 {
		return "+" + u.bare(n)
	}
	return u.bare(n)
}

func span(write func(stats.Number) string, low, high stats.Number) string {
	if !low.Known() {
		return ""
	}
	return write(low) + " to " + write(high)
}
