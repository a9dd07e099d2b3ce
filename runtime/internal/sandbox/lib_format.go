package sandbox

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// conversion matches what follows a %. Two digits bound the output, as in Lua 5.1.
var conversion = regexp.MustCompile(`^([-+ #0]{0,5})(\d{0,2})(\.\d{0,2})?([cdiouxXeEfgGqs])`)

var quoting = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

func stringFormat(b *Box) Value {
	var out strings.Builder
	rest, n := b.stringArg(1), 1
	for {
		text, after, found := strings.Cut(rest, "%")
		b.write(&out, text)
		if !found {
			return b.newString(out.String())
		}
		if strings.HasPrefix(after, "%") {
			b.write(&out, "%")
			rest = after[1:]
			continue
		}
		b.Charge(40, 0)
		parts := conversion.FindStringSubmatch(after[:min(len(after), len("-+ #099.99f"))])
		if parts == nil {
			b.Fail("string.format does not know %.8q; use %%d, %%s, %%.2f or the like, with a width under 100, or %%%% for a %% sign", "%"+after)
		}
		n++
		b.anyArg(n)
		b.write(&out, b.convert(n, parts[1], parts[2], parts[3], parts[4]))
		rest = after[len(parts[0]):]
	}
}

// convert formats argument n as C's printf would.
func (b *Box) convert(n int, flags, width, precision, verb string) string {
	padded := func(text string) string { // by bytes, where fmt counts runes
		least, _ := strconv.Atoi(width)
		padding := strings.Repeat(" ", max(least-len(text), 0))
		if strings.Contains(flags, "-") {
			return text + padding
		}
		return padding + text
	}
	switch verb {
	case "q":
		return `"` + quoting.Replace(b.stringArg(n)) + `"`
	case "c":
		return padded(string([]byte{byte(b.intArg(n))}))
	case "s":
		text := b.Text(b.Arg(n))
		if precision != "" {
			most, _ := strconv.Atoi(precision[1:])
			text = text[:min(most, len(text))]
		}
		return padded(text)
	}
	x := b.numberArg(n)
	if strings.Contains("eEfgG", verb) {
		if math.IsInf(x, 0) || math.IsNaN(x) {
			return padded(formatNumber(x))
		}
		_, bits := math.Frexp(x)
		b.Charge(max(bits, -bits), 0) // an extreme number is converted in long arithmetic
		return fmt.Sprintf("%"+flags+width+cmp.Or(precision, ".6")+verb, x)
	}
	if !(math.Abs(x) < 1<<63) {
		b.Fail("string.format cannot write %s as a whole number", formatNumber(x))
	}
	if verb == "d" || verb == "i" {
		return fmt.Sprintf("%"+flags+width+precision+"d", int64(x))
	}
	flags = strings.NewReplacer("+", "", " ", "").Replace(flags)
	return fmt.Sprintf("%"+flags+width+precision+strings.Replace(verb, "u", "d", 1), uint64(int64(x)))
}
