package printing

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Without a browser, whether a text fits is estimated from the widths of its letters.

const (
	lineHeight = 1.2
	fitStep    = 0.04
)

// shrinkUntil finds the largest fit for which a size of type will do.
func (f *face) shrinkUntil(fits func(text float64) bool) {
	for f.fit = 1; !fits(f.fit * f.textSize()); f.fit = max(f.least, f.fit-fitStep) {
		if f.fit == f.least {
			f.overflows = true
			return
		}
	}
}

func isWide(r rune) bool {
	kind := width.LookupRune(r).Kind()
	return kind == width.EastAsianWide || kind == width.EastAsianFullwidth
}

// textWidth is in ems. The figures are near Arial's, and widened to DejaVu Sans, which stands in for it on Linux.
func textWidth(text string, bold bool) (ems float64) {
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case unicode.Is(unicode.So, r):
			ems += 1.25
		case isWide(r) || strings.ContainsRune("MW@%—\u2003", r):
			ems++
		case strings.ContainsRune(" ijlftI.,:;!'|", r):
			ems += 0.28
		case strings.ContainsRune("r()-", r):
			ems += 0.34
		case unicode.IsUpper(r) || r == 'm' || r == 'w':
			ems += 0.8
		case r > unicode.MaxLatin1:
			ems += 0.64
		default:
			ems += 0.56
		}
	}
	if bold {
		return ems * 1.22
	}
	return ems * 1.1
}

// countLines wraps a text at spaces, between wide characters, and inside a word that is longer than a line.
func countLines(text string, ems float64, bold bool) (lines int) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines++
		used, word := 0.0, 0.0
		for _, r := range paragraph {
			if isWide(r) {
				used, word = used+word, 0
			}
			letter := textWidth(string(r), bold)
			if unicode.IsSpace(r) {
				used, word = used+word+letter, 0
				continue
			}
			if used > 0 && used+word+letter > ems {
				lines, used = lines+1, 0
			}
			if word += letter; word > ems {
				lines, word = lines+1, letter
			}
		}
	}
	return lines
}
