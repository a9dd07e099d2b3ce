package printing

import (
	"cmp"
	"math"
	"slices"
	"strconv"
)

// face is one side of a piece.
type face struct {
	id           string
	form         form
	class, tone  string
	body         markup
	fromTemplate bool
	// fit scales the text, down to least. If that is not enough, it overflows.
	fit, least float64
	overflows  bool
}

const (
	usualTone = "#6653a8"
	// shortName is the longest name that is drawn large in place of a picture.
	shortName = 3
	// smallestText is 6 points.
	smallestText = 2.12
)

func newFace(id string, shape form, tone string) *face {
	f := &face{id: id, form: shape, tone: cmp.Or(tone, usualTone), fit: 1}
	f.least = min(1, smallestText/f.textSize())
	return f
}

// unit is 1 on a poker card. Margins and type follow it.
func (f *face) unit() float64     { return math.Sqrt(f.form.width * f.form.height / (63.5 * 88.9)) }
func (f *face) textSize() float64 { return max(2.6, 3.9*math.Sqrt(f.unit())) }

// markup draws the face in a box of its true size.
func (f *face) markup() markup {
	return markupf(`<div class="g-piece g-%s %s" data-id="%s" style="width:%.3fmm;height:%.3fmm;--u:%.3fmm;--text:%.2fmm;--fit:%.2f;--tone:%s">%s</div>`,
		f.form.shape, f.class, f.id, f.form.width, f.form.height, f.unit(), f.textSize(), f.fit, f.tone, f.body)
}

// The web table gives seats the same colours and signs.
var (
	seatNames   = []string{"red", "green", "blue", "yellow", "purple", "orange", "pink", "teal"}
	seatColours = []string{"#d8453e", "#25914f", "#3577dd", "#b08400", "#8e5bd6", "#cf6a17", "#cf4f94", "#168f94"}
	seatSigns   = []string{"●", "▲", "■", "◆", "★", "✚", "▼", "✖"}
)

// emblem is a seat's colour with a sign, which still tells on a printer without colour.
func (k *kit) emblem(owner string) (colour, sign string) {
	switch seat := slices.Index(k.game.Players, owner); {
	case owner == "":
		return usualTone, ""
	case seat < 0:
		return "#777777", "⚙"
	case seat >= len(seatNames):
		return seatColours[seat%len(seatColours)], strconv.Itoa(seat + 1)
	default:
		return seatColours[seat], seatSigns[seat]
	}
}
