package spec

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var colorPattern = regexp.MustCompile(`^([a-zA-Z]{3,24}|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6})$`)

var lookShapes = []string{"card", "tile", "token", "stack", "gaps"}

// look reads the key "look" of an entry.
func (r *resolver) look(entry *node) Look {
	const longestIcon = 16 // an emoji may be several code points
	n := entry.get("look")
	look := Look{
		Color: n.get("color").str(), Icon: n.get("icon").str(), Area: n.get("area").str(),
		Lane: n.get("lane").str(), Hidden: n.get("hidden").flag(),
		Shape: n.get("shape").str(), Corner: n.get("corner").str(),
	}
	if shape := n.get("shape"); !shape.absent() && !slices.Contains(lookShapes, look.Shape) {
		shape.expected("one of "+strings.Join(lookShapes, ", "), "")
	}
	if color := n.get("color"); color != nil && !colorPattern.MatchString(look.Color) {
		color.expected(`a colour's name, or "#rrggbb" in quotes`, "")
	}
	if utf8.RuneCountInString(look.Icon) > longestIcon {
		n.get("icon").expected("a few characters", `; name a picture with "image"`)
	}
	if image := n.get("image"); !image.absent() {
		name := image.relativePath()
		look.Image = "content/" + r.ID + "/" + name
		if home := image.home; home.layer != nil && !home.Outside && home.beside(name).exists() {
			look.Image = home.beside(name).Path
		}
	}
	return look
}
