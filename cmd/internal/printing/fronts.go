package printing

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/runtime"
)

func (k *kit) drawFront(c *kind, owner string) (*face, error) {
	colour, sign := k.emblem(owner)
	f := newFace(c.ID, c.form, c.Look.Color)
	if owner != "" {
		f.id += "_" + owner
	}
	if c.form.shape == token {
		f.tone = cmp.Or(c.Look.Color, colour)
	}
	if template := k.settings.templates[c.list.ID]; template != nil {
		return f, template.draw(f, k.valuesOf(c, owner), c)
	}
	f.class = "g-plain"
	emblem := markup("")
	if owner != "" {
		emblem = markupf(`<span class="g-emblem" style="--seat:%s">%s</span>`, colour, sign)
	}
	corner := c.Keys[c.Look.Corner]
	switch {
	case c.Edges != nil:
		k.drawEdged(f, c, corner, emblem)
	case c.form.shape == token:
		k.drawToken(f, c, emblem)
	default:
		k.drawCard(f, c, corner, emblem)
	}
	return f, nil
}

// drawArt is a look's picture, or its icon, or else a sign, in type of at most some size.
func (k *kit) drawArt(look runtime.Look, sign string, largest float64) markup {
	if class := k.assets.picture(look.Image); class != "" {
		return markupf(`<div class="g-art"><img class="%s" src="%s" alt=""></div>`, class, blankPicture)
	}
	if sign = cmp.Or(look.Icon, sign); sign == "" {
		return ""
	}
	return markupf(`<div class="g-art"><span style="--sign:%.2fmm">%s</span></div>`, min(largest, 1.6*largest/textWidth(sign, true)), sign)
}

func (k *kit) hasPicture(c *kind) bool {
	return c.Look.Icon != "" || k.assets.picture(c.Look.Image) != ""
}

func (k *kit) drawEdged(f *face, c *kind, corner string, emblem markup) {
	var p builder
	p.add(`%s<div class="g-badge" dir="auto">%s</div>`, drawEdges(c.Edges, k.game.Terrains), k.drawArt(c.Look, corner, f.form.width*0.16))
	marks := k.marksOf(c)
	if corner != "" && k.hasPicture(c) {
		marks = slices.Insert(marks, 0, corner)
	}
	if marks != nil {
		p.add(`<div class="g-caption g-above" dir="auto">%s</div>`, strings.Join(marks, " · "))
	}
	p.add(`<div class="g-caption" dir="auto">%s%s</div>`, c.Name, emblem)
	f.body = p.markup()
}

// signOf is what a token shows if it has no picture.
func signOf(c *kind) string {
	if utf8.RuneCountInString(c.Name) <= shortName {
		return cmp.Or(c.Keys[c.Look.Corner], c.Name)
	}
	return c.Keys[c.Look.Corner]
}

// captionOf tells a token from those of its list that have the same picture and colour: coins
// by their corners, and gems by their names.
func (k *kit) captionOf(c *kind) (caption string) {
	for _, other := range c.list.kinds {
		switch {
		case other == c || other.Look.Icon != c.Look.Icon || other.Look.Image != c.Look.Image || other.Look.Color != c.Look.Color:
		case signOf(other) == signOf(c) && c.Name != other.Name:
			return c.Name
		case k.hasPicture(c):
			caption = cmp.Or(signOf(c), c.Name)
		}
	}
	return caption
}

func (k *kit) drawToken(f *face, c *kind, emblem markup) {
	art, label := k.drawArt(c.Look, signOf(c), f.form.width*0.42), c.Name
	room := size{f.form.width * 0.68, f.form.width * 0.68}
	if art != "" {
		label, room.height = k.captionOf(c), f.form.width*0.3
	}
	if label != "" {
		art += markupf(`<div class="g-label" dir="auto">%s</div>`, label)
		f.shrinkUntil(func(text float64) bool {
			return float64(countLines(label, room.width/text, true))*text*lineHeight <= room.height
		})
	}
	f.body = markupf(`<div class="g-frame">%s%s</div>`, art, emblem)
}

// drawCard also draws tiles. Its lengths are those of print.css.
func (k *kit) drawCard(f *face, c *kind, corner string, emblem markup) {
	u, room := f.unit(), f.form.size
	if f.form.shape == hexagon {
		room = size{room.width * 0.8, room.height * 0.66}
	}
	room = size{room.width - 10.6*u, room.height - 6.6*u}
	isShort := utf8.RuneCountInString(c.Name) <= shortName
	sign, name := corner, c.Name
	hasPicture := k.hasPicture(c)
	if isShort && !hasPicture {
		sign, name = c.Name, ""
	}
	art, marks := k.drawArt(c.Look, sign, min(f.form.width, f.form.height)*0.42), strings.Join(k.marksOf(c), "\u2003")
	var p builder
	p.add(`<div class="g-frame">%s`, art)
	if corner != "" && (hasPicture || isShort) {
		p.add(`<div class="g-corner">%s</div>`, corner)
	} else if name == "" || corner != "" {
		p.add(`<div class="g-corner">%s</div>`, sign) // so that a fanned hand can be read
	}
	for _, part := range [][2]string{{"g-name", name}, {"g-marks", marks}, {"g-text", c.Text}} {
		if part[1] != "" {
			p.add(`<div class="%s" dir="auto">%s</div>`, part[0], strings.TrimSpace(part[1]))
		}
	}
	p.add(`<div class="g-foot"><bdi>%s</bdi>%s%s</div></div>`, k.footOf(c), k.houseMark(c.Origin), emblem)
	f.body = p.markup()
	f.shrinkUntil(func(text float64) bool {
		height := 3.4 // the foot
		if f.form.shape == card && k.assets.picture(c.Look.Image) != "" {
			height += 36 * u * f.fit
		} else if art != "" {
			height += 22 * u * f.fit
		}
		for _, part := range []struct {
			text  string
			scale float64
			bold  bool
		}{{name, 1.25, true}, {marks, 1.25, true}, {strings.TrimSpace(c.Text), 1, false}} {
			if part.text != "" {
				height += 2.4*u + float64(countLines(part.text, room.width/(text*part.scale), part.bold))*text*part.scale*lineHeight
			}
		}
		return height <= room.height
	})
}

// footOf has the tags, since texts speak of them: "while you own a hat".
func (k *kit) footOf(c *kind) string {
	if len(c.Tags) == 0 {
		return c.list.Label
	}
	return k.tagsOf(c) + " · " + c.list.Label
}

func (k *kit) tagsOf(c *kind) string {
	words := make([]string, len(c.Tags))
	for i, tag := range c.Tags {
		words[i] = k.idInWords(tag)
	}
	return strings.Join(words, ", ")
}

func (k *kit) houseMark(origin string) markup {
	if origin != "house" {
		return ""
	}
	return markupf(` <span class="g-house">%s</span>`, k.lang.Say("house"))
}
