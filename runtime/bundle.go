package runtime

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"testing/fstest"
	"unicode/utf8"
)

// bundleFormat is the newest version of a bundle, and the one that is written.
const bundleFormat = 1

type bundle struct {
	Format      int    `json:"format"`
	Fingerprint string `json:"fingerprint"`
	Setup       Setup  `json:"setup"`
	// Folders keep the library's order, since two may each have a list of one name.
	Folders []bundleFolder `json:"folders"`
	Dir     bundleFolder   `json:"dir,omitempty"`
}

type bundleFolder map[string]bundleFile

// bundleFile holds Text, or Bytes if the file is not UTF-8.
type bundleFile struct {
	Text  string `json:"text,omitempty"`
	Bytes []byte `json:"bytes,omitempty"`
}

// Bundle packs the rules' setup and every file that they were made from, so that
// [LoadBundle] gives the same rules after the library has changed. It is JSON, and
// equal rules give equal bytes. Pictures are not in it.
func (r *Rules) Bundle() []byte {
	request := r.core().Request()
	b := bundle{Format: bundleFormat, Fingerprint: r.Fingerprint(), Dir: bundleFolder{}, Setup: Setup{
		Game: r.Game(), Variants: request.Variants, Options: request.Options, Players: r.Players(), Patches: request.Patches}}
	layers := map[int]bundleFolder{}
	for _, source := range r.core().Sources() {
		file := bundleFile{Bytes: source.Data}
		if utf8.Valid(source.Data) {
			file = bundleFile{Text: string(source.Data)}
		}
		if source.Outside {
			b.Dir[source.Path] = file
			continue
		}
		if layers[source.Layer] == nil {
			layers[source.Layer] = bundleFolder{}
		}
		layers[source.Layer][source.Path] = file
	}
	for _, layer := range slices.Sorted(maps.Keys(layers)) {
		b.Folders = append(b.Folders, layers[layer])
	}
	if excluded := r.excludedVariants(); len(excluded) > 0 {
		b.Folders = append(b.Folders, excluded)
	}
	data, _ := json.Marshal(b) // it holds only text and bytes
	return data
}

// excludedVariants has an empty file for each variant that is only named in an
// "excludes", which would otherwise be taken for a misspelling.
func (r *Rules) excludedVariants() bundleFolder {
	folder := bundleFolder{}
	for _, variant := range r.model().Spec.Variants {
		for _, id := range variant.Excludes {
			folder["content/"+r.Game()+"/variants/"+id+".yaml"] = bundleFile{}
		}
	}
	return folder
}

// LoadBundle loads what [Rules.Bundle] wrote. The error is a *[FileError] or a
// *[SetupError].
func LoadBundle(data []byte, limits Limits) (*Rules, error) {
	fail := func(format string, args ...any) (*Rules, error) {
		return nil, &FileError{File: "bundle", Message: fmt.Sprintf(format, args...)}
	}
	if most := limits.OrDefault().FileSize; len(data) > most {
		return nil, &FileError{File: "bundle", Limit: "file-size", Message: fmt.Sprintf("it has more than %d bytes", most)}
	}
	var b bundle
	switch err := json.Unmarshal(data, &b); {
	case b.Format > bundleFormat:
		return fail("it has format %d, and this version of Grimoire reads format %d; upgrade Grimoire", b.Format, bundleFormat)
	case err != nil:
		return fail("this is not a bundle of rules: %v", err)
	case b.Format < 1:
		return fail("this is not a bundle of rules: it has no format")
	}
	b.Setup.Dir = b.Dir.open()
	rules, err := NewLibrary(each(b.Folders, bundleFolder.open)...).WithLimits(limits).Load(b.Setup)
	if err == nil && !rules.core().HasFingerprint(b.Fingerprint) {
		return fail("its files have been changed: their fingerprint is %s, not %q", rules.Fingerprint(), b.Fingerprint)
	}
	return rules, err
}

func (f bundleFolder) open() fs.FS {
	folder := fstest.MapFS{}
	for path, file := range f {
		if fs.ValidPath(path) {
			folder[path] = &fstest.MapFile{Data: append(file.Bytes, file.Text...)}
		}
	}
	return folder
}
