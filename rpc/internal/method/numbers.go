package method

import (
	"bytes"
	"math"
	"strconv"
)

// WholeNumbers rewrites JSON so that 1.0 and 1e3 read 1 and 1000. Some clients, such as
// Godot's, have only one kind of number and write every one so.
func WholeNumbers(text []byte) []byte {
	var out []byte
	copied := 0
	for at := 0; at < len(text); at++ {
		switch c := text[at]; {
		case c == '"':
			for at++; at < len(text) && text[at] != '"'; at++ {
				if text[at] == '\\' {
					at++
				}
			}
		case c == '-' || '0' <= c && c <= '9':
			end := len(text) - len(bytes.TrimLeft(text[at:], "+-.0123456789eE"))
			if digits, isWhole := whole(text[at:end]); isWhole {
				out, copied = append(append(out, text[copied:at]...), digits...), end
			}
			at = end - 1
		}
	}
	if out == nil {
		return text
	}
	return append(out, text[copied:]...)
}

// whole is false for a fraction, and for what is plain digits already.
func whole(number []byte) (digits []byte, isWhole bool) {
	if !bytes.ContainsAny(number, "eE") {
		// Cutting the text keeps every digit of a long seed.
		digits, fraction, hasPoint := bytes.Cut(number, []byte("."))
		return digits, hasPoint && len(bytes.Trim(fraction, "0")) == 0
	}
	value, err := strconv.ParseFloat(string(number), 64)
	return strconv.AppendInt(nil, int64(value), 10), err == nil && value == math.Trunc(value) && math.Abs(value) <= 1<<53
}
