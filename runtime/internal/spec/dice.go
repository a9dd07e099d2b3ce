package spec

import (
	"cmp"
	"slices"
	"strconv"
)

func (r *resolver) die(m member) Die {
	n := m.value
	d := Die{Pos: m.pos, ID: m.key, Label: n.get("label").str(), SeenBy: cmp.Or(n.get("seen-by").oneOf(audiences[:2]), "all")}
	sides, faces := n.get("sides"), r.forTable(n.get("faces"))
	switch {
	case sides.absent() == faces.absent():
		fail(r.latest(n, sides, faces).pos, `the die %s needs either "sides: 6" or "faces: [a, b]"`, m.key)
	case faces.isScalar():
		if faces.text != "players" {
			faces.expected("a list, or the word players", "")
		}
		d.Faces, d.Players = slices.Clone(r.Players), true
		return d
	case faces.absent():
		count := r.atLeast(1, sides, 1)
		r.spend(&r.faces, int64(count), sides.pos, "faces of dice")
		for face := range count {
			d.Faces = append(d.Faces, strconv.Itoa(face+1))
		}
	default:
		d.Faces = faces.words()
		if len(d.Faces) == 0 {
			fail(faces.pos, "the die %s has no faces", m.key)
		}
		r.spend(&r.faces, int64(len(d.Faces)), faces.pos, "faces of dice")
	}
	d.Numbers = !slices.ContainsFunc(d.Faces, func(face string) bool {
		_, err := strconv.ParseInt(face, 10, 32)
		return err != nil
	})
	return d
}
