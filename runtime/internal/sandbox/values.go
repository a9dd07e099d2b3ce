package sandbox

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// smallIntegers saves an allocation for each common number.
var smallIntegers = func() (boxed [512]lua.LValue) {
	for i := range boxed {
		boxed[i] = lua.LNumber(i)
	}
	return boxed
}()

func integer(n int) lua.LValue {
	if n >= 0 && n < len(smallIntegers) {
		return smallIntegers[n]
	}
	return lua.LNumber(n)
}

func number(n float64) lua.LValue {
	if n > 0 && n < float64(len(smallIntegers)) && n == float64(int(n)) {
		return smallIntegers[int(n)]
	}
	return lua.LNumber(n)
}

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
	if !numeral.MatchString(text) {
		return 0, false
	}
	if strings.ContainsAny(text, "xX") {
		text += "p0"
	}
	n, err := strconv.ParseFloat(text, 64)
	return n, err == nil || errors.Is(err, strconv.ErrRange)
}

func (b *Box) toNumber(v lua.LValue) (float64, bool) {
	switch v := v.(type) {
	case lua.LNumber:
		return float64(v), true
	case lua.LString:
		b.Charge(parsingCost(v), 0)
		return parseNumber(string(v))
	}
	return 0, false
}

// joinable returns the text of a value that `..` accepts.
func (b *Box) joinable(v lua.LValue) (string, bool) {
	switch v := v.(type) {
	case lua.LString:
		return string(v), true
	case lua.LNumber:
		b.Charge(4, 0)
		return formatNumber(float64(v)), true
	}
	if method := b.L.GetMetaField(v, "__tostring"); method != lua.LNil {
		text, ok := b.call(method, v).(lua.LString)
		return string(text), ok
	}
	return "", false
}

// Text is what a script's tostring gives. It holds no address, so it is the
// same in every run. Call it inside Protect.
func (b *Box) Text(v lua.LValue) string {
	if text, ok := b.joinable(v); ok {
		return text
	}
	if flag, ok := v.(lua.LBool); ok {
		return flag.String()
	}
	return v.Type().String()
}
