package printing

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// shownKeys lists the keys that are printed on a piece, as docs/web-looks.md describes.
func shownKeys(c *kind) (keys []string) {
	const mostUnasked, longestUnasked = 3, 14
	if c.Look.Shows != "" {
		return slices.DeleteFunc(strings.Split(c.Look.Shows, ","), func(key string) bool { return c.Keys[key] == "" || c.Keys[key] == "no" })
	}
	if c.Text != "" || c.Look.Corner != "" || c.Look.Image != "" || c.Edges != nil || c.form.shape == token || utf8.RuneCountInString(c.Name) <= shortName {
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(c.Keys)) {
		value := c.Keys[key]
		if c.list.varying[key] && key != "effect" && key != "condition" && value != "no" && utf8.RuneCountInString(value) <= longestUnasked &&
			!slices.Contains(strings.Fields(strings.ToLower(c.Name)), strings.ToLower(value)) {
			keys = append(keys, key)
		}
	}
	return keys[:min(len(keys), mostUnasked)]
}

func (k *kit) marksOf(c *kind) (marks []string) {
	for _, key := range shownKeys(c) {
		value := c.Keys[key]
		if icons := k.asIcons(value); icons != "" {
			marks = append(marks, icons)
		} else if icon := k.game.Icons[key]; icon != "" {
			marks = append(marks, icon+strings.TrimSuffix(value, "yes"))
		} else {
			marks = append(marks, k.keyInWords(key, value))
		}
	}
	return marks
}

func (k *kit) keyInWords(key, value string) string {
	if value == "yes" {
		return k.idInWords(key)
	}
	items := strings.Split(value, ", ")
	for i, item := range items {
		if named := k.kinds[item]; named != nil && !isNumber(item) && k.game.Icons[item] == "" {
			items[i] = named.Name
		} else {
			items[i] = k.word(item)
		}
	}
	return k.lang.Say("{key} {value}", k.idInWords(key), strings.Join(items, ", "))
}

func isNumber(text string) bool {
	_, err := strconv.Atoi(text)
	return err == nil
}

var countedWord = regexp.MustCompile(`^(\S+) (\d+)$`)

// asIcons gives 💀💀 for "skull, skull" and for "skull 2", or "" if a word has no icon.
func (k *kit) asIcons(value string) (icons string) {
	const mostRepeats = 3
	for item := range strings.SplitSeq(value, ", ") {
		count := 1
		if parts := countedWord.FindStringSubmatch(item); parts != nil {
			item = parts[1]
			count, _ = strconv.Atoi(parts[2])
		}
		icon := k.game.Icons[item]
		if named := k.kinds[item]; icon == "" && named != nil {
			icon = named.Look.Icon
		}
		switch {
		case icon == "" || isNumber(item):
			return ""
		case count <= mostRepeats:
			icons += strings.Repeat(icon, count)
		default:
			icons += strconv.Itoa(count) + icon
		}
	}
	return icons
}

// valuesOf is what a template may print of a piece. A component's own keys win.
func (k *kit) valuesOf(c *kind, owner string) map[string]string {
	values := map[string]string{
		"id": c.ID, "name": c.Name, "text": c.Text, "tags": strings.Join(c.Tags, " "), "icon": c.Look.Icon, "color": cmp.Or(c.Look.Color, usualTone),
		"image": c.Look.Image, "corner": c.Keys[c.Look.Corner], "shows": strings.Join(k.marksOf(c), "\u2003"),
		"list": c.list.Label, "game": k.game.Title, "owner": owner, "origin": c.Origin,
	}
	for key := range c.list.varying {
		values[key] = cmp.Or(c.Keys[key], values[key])
		values[key+".icons"] = cmp.Or(k.asIcons(c.Keys[key]), c.Keys[key])
	}
	return values
}
