package printing

import (
	"bytes"
	"encoding/binary"
	"encoding/csv"
	"hash/crc32"
	"image"
	"math"
	"slices"
	"strconv"
)

const (
	// pixelsPerMM is 300 dots an inch, and cssPixelsPerMM what a browser draws unscaled.
	pixelsPerMM    = 300 / inch
	cssPixelsPerMM = 96 / inch
	// largestPicture is the longest side that Tabletop Simulator recommends.
	largestPicture = 4096
)

// montage is equal cells in rows, to be shot as one picture.
type montage struct {
	cell          image.Point
	columns, rows int
}

// pixelsFor gives something 300 dots an inch, or fewer if so many of it would make too large a picture.
func pixelsFor(s size, columns, rows int) image.Point {
	scale := min(pixelsPerMM, float64(largestPicture/columns)/s.width, float64(largestPicture/rows)/s.height)
	return image.Pt(max(1, int(math.Round(s.width*scale))), max(1, int(math.Round(s.height*scale))))
}

func (m montage) at(i int) image.Point { return image.Pt(i%m.columns*m.cell.X, i/m.columns*m.cell.Y) }

// shoot stretches drawings of some size to the cells.
func (m montage) shoot(b *browser, s size, drawings ...markup) ([]byte, error) {
	var p builder
	for i, drawing := range drawings {
		p.add(`<div class="g-at" style="transform:translate(%dpx,%dpx) scale(%f,%f)">%s</div>`, m.at(i).X, m.at(i).Y,
			float64(m.cell.X)/s.width/cssPixelsPerMM, float64(m.cell.Y)/s.height/cssPixelsPerMM, drawing)
	}
	return b.shoot(p.markup(), m.columns*m.cell.X, m.rows*m.cell.Y)
}

func shootOne(b *browser, s size, drawing markup) ([]byte, error) {
	m := montage{pixelsFor(s, 1, 1), 1, 1}
	data, err := m.shoot(b, s, drawing)
	if err != nil {
		return nil, err
	}
	return withResolution(data, float64(m.cell.X)/s.width), nil
}

// withResolution notes a PNG's pixels per millimetre after its header, so that it prints at its true size.
func withResolution(data []byte, resolution float64) []byte {
	const headerEnd = 33
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(resolution*1000)))
	chunk := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{1})
	return slices.Concat(data[:headerEnd], []byte{0, 0, 0, 9}, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), data[headerEnd:])
}

func (k *kit) pictureName(id string) string { return k.stem() + "_" + id + ".png" }

func (k *kit) rulesFile() file {
	return file{k.stem() + "_rules.html", []byte(k.document(k.reference()))}
}

// pictures gives a file for each face and each board, the rules, and a sheet that says how many of each are needed.
func (k *kit) pictures(b *browser) ([]file, error) {
	var files []file
	for _, f := range k.faces() {
		data, err := shootOne(b, f.form.size, f.markup())
		if err != nil {
			return nil, err
		}
		files = append(files, file{k.pictureName(f.id), data})
	}
	rows := [][]string{{"front", "back", "copies", "list"}}
	for _, s := range k.stacks {
		rows = append(rows, []string{k.pictureName(s.front.id), k.pictureName(s.back.id), strconv.Itoa(s.copies), s.kind.list.ID})
	}
	for _, board := range k.boards {
		data, err := shootOne(b, board.size, board.markup())
		if err != nil {
			return nil, err
		}
		files = append(files, file{k.pictureName(board.fileID()), data})
	}
	var sheet bytes.Buffer
	err := csv.NewWriter(&sheet).WriteAll(rows)
	return append(files, file{k.stem() + "_copies.csv", sheet.Bytes()}, k.rulesFile()), err
}

func (b *board) fileID() string {
	if b.isTrack {
		return "track_" + fileWord(b.id)
	}
	return "board_" + fileWord(b.id)
}
