package spec

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/grimoire-engine/grimoire/internal/spelling"
)

var colorPattern = regexp.MustCompile(`^([a-zA-Z]{3,24}|#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6})$`)

var lookShapes = []string{"card", "tile", "token", "stack", "gaps"}

// look reads the key "look" of an entry.
func (r *resolver) look(entry *node) Look {
	n := entry.get("look")
	look := Look{
		Color: n.get("color").str(), Icon: icon(n.get("icon")), Area: n.get("area").str(),
		Lane: n.get("lane").str(), Hidden: n.get("hidden").flag(),
		Shape: n.get("shape").str(), Corner: n.get("corner").str(),
		Shows: strings.Join(n.get("shows").words(), ","), Silhouette: n.get("silhouette").flag(),
	}
	if shape := n.get("shape"); !shape.absent() && !slices.Contains(lookShapes, look.Shape) {
		shape.expected("one of "+strings.Join(lookShapes, ", "), "")
	}
	if color := n.get("color"); color != nil {
		checkColor(color)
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

func checkColor(n *node) {
	if !colorPattern.MatchString(n.str()) {
		n.expected(`a colour's name, or "#rrggbb" in quotes`, "")
	}
}

// checkShown refuses a misspelt key under "shows". One that is merely missing may have gone with a variant's new cards.
func checkShown(entry *node, kinds []Kind) {
	for _, item := range entry.get("look").get("shows").oneOrMany() {
		if slices.ContainsFunc(kinds, func(kind Kind) bool { return kind.Keys.Get(item.text) != nil }) || kinds == nil {
			continue
		}
		var known []string
		for _, pair := range kinds[0].Keys {
			known = append(known, pair.Key)
		}
		if hint := spelling.Hint(item.text, known); hint != "" {
			fail(item.pos, "no component of this list has the key %q%s", item.text, hint)
		}
	}
}

// Prints reports whether a look puts a component's key on it.
func (l Look) Prints(key string) bool {
	return key == l.Corner || slices.Contains(strings.Split(l.Shows, ","), key)
}

func icon(n *node) string {
	const longest = 16 // an emoji may be several code points
	if utf8.RuneCountInString(n.str()) > longest {
		n.expected("a few characters", `; name a picture with "image"`)
	}
	return n.str()
}

// icons reads the section "icons".
func icons(section *node) map[string]string {
	byWord := map[string]string{}
	for _, m := range section.all() {
		byWord[m.key] = icon(m.value)
	}
	return byWord
}
