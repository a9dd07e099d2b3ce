package sandbox

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// formatNumber is C's "%.14g", but that no NaN has a sign.
func formatNumber(n float64) string {
	switch {
	case n != 0 && math.Abs(n) < 1e14 && n == math.Trunc(n):
		return strconv.FormatInt(int64(n), 10)
	case math.IsNaN(n):
		return "nan"
	case math.IsInf(n, 1):
		return "inf"
	case math.IsInf(n, -1):
		return "-inf"
	}
	return strconv.FormatFloat(n, 'g', 14, 64)
}

const spaces = " \t\n\v\f\r"

var numeral = regexp.MustCompile(`^[-+]?(0[xX][[:xdigit:]]+|(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?)$`)

// parseNumber reads Lua's numerals, which are fewer than Go's.
func parseNumber(text string) (float64, bool) {
	text = strings.Trim(text, spaces)
	if n, err := strconv.ParseUint(text, 10, 32); err == nil {
		return float64(n), true
	}
	if !numeral.MatchString(text) {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

// parsingCost is the price of reading a text as a number. Many digits or an
// exponent can send strconv into long arithmetic.
func parsingCost(text string) int {
	if len(text) < 16 && !strings.ContainsAny(text, "eE") {
		return 20
	}
	return 1000 + 4*len(text)
}

func (b *Box) toNumber(v Value) (float64, bool) {
	if !v.IsString() {
		return v.Float(), v.IsNumber()
	}
	b.Charge(parsingCost(b.String(v)), 0)
	return parseNumber(b.String(v))
}

// joinable returns the text of a value that `..` accepts.
func (b *Box) joinable(v Value) (string, bool) {
	switch {
	case v.IsString():
		return b.String(v), true
	case v.IsNumber():
		b.Charge(4, 0)
		return formatNumber(v.Float()), true
	case b.classOf(v).Text != nil:
		return b.classOf(v).Text(b, v.Index()), true
	}
	return "", false
}

// Text is what a script's tostring gives. It holds no address, so it is the same in every run.
func (b *Box) Text(v Value) string {
	if text, ok := b.joinable(v); ok {
		return text
	}
	if v.IsBool() {
		return strconv.FormatBool(v == True)
	}
	return v.Type()
}
