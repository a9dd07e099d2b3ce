package engine

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"

	"github.com/grimoire-engine/grimoire/runtime/internal/spec"
)

type fileSum = [sha256.Size]byte

// fingerprint sums up the rules' text, however its files are encoded and their lines end.
func fingerprint(sources []spec.Source, patches map[string]string) string {
	sums := make([]fileSum, len(sources))
	for i, source := range sources {
		sums[i] = sha256.Sum256(spec.PlainText(source.Data))
	}
	return chain(sums, patches)
}

func chain(sums []fileSum, patches map[string]string) string {
	sums = slices.Clip(sums)
	for _, path := range slices.Sorted(maps.Keys(patches)) {
		sums = append(sums, sha256.Sum256([]byte(path+"="+patches[path])))
	}
	var total fileSum
	for _, sum := range sums {
		total = sha256.Sum256(append(total[:], sum[:]...))
	}
	return hex.EncodeToString(total[:8])
}

// HasFingerprint reports whether a fingerprint is that of these very files.
//
// The first release summed the bytes of YAML and CSV files, and not their text. So it
// may also be that of the bytes as they are here, or as they would be on another
// machine. Each folder is tried in each form, since a game from a Windows clone may
// have been played with a variant that was written elsewhere. A user's own files count
// as another folder even inside the clone, since git converts only the released ones.
func (r *Rules) HasFingerprint(given string) bool {
	if given == r.fingerprint {
		return true
	}
	r.past.summed.Do(func() { r.past.byteFingerprints = r.byteFingerprints() })
	return r.past.byteFingerprints[given]
}

// storedForms gives a file as it is, and as editors and checkouts store the same text.
func storedForms(data []byte) [][]byte {
	bom, text := []byte("\uFEFF"), spec.PlainText(data)
	windows := spec.WithCRLF(text)
	return [][]byte{data, text, windows, slices.Concat(bom, text), slices.Concat(bom, windows)}
}

func (r *Rules) byteFingerprints() map[string]bool {
	// Further folders go with the last, which bounds the combinations.
	const mostFolders = 5
	type folder struct {
		outside, released bool
		layer             int
	}
	var folders []folder
	files := r.model.Spec.Files
	folderOf, formSums := make([]int, len(files)), make([][]fileSum, len(files))
	for i, file := range files {
		home := folder{file.Outside, r.past.library.isReleased(file.Path), file.Layer}
		if !slices.Contains(folders, home) {
			folders = append(folders, home)
		}
		folderOf[i] = min(slices.Index(folders, home), mostFolders-1)
		for _, form := range storedForms(file.Data) {
			formSums[i] = append(formSums[i], sha256.Sum256(form))
		}
	}
	sums := make([]fileSum, len(files))
	for _, script := range r.program.Files {
		sums = append(sums, sha256.Sum256(script.Data))
	}
	fingerprints := map[string]bool{}
	var tryFrom func(folder int)
	tryFrom = func(folder int) {
		if folder == min(len(folders), mostFolders) {
			fingerprints[chain(sums, r.request.Patches)] = true
			return
		}
		for form := range formSums[0] {
			for i := range files {
				if folderOf[i] == folder {
					sums[i] = formSums[i][form]
				}
			}
			tryFrom(folder + 1)
		}
	}
	tryFrom(0)
	return fingerprints
}
