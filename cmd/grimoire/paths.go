package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/grimoire-engine/grimoire/cmd/internal/folder"
	"github.com/grimoire-engine/grimoire/internal/wholefile"
	"github.com/grimoire-engine/grimoire/internal/yamlfile"
	"github.com/grimoire-engine/grimoire/runtime/record"
)

// variantsFolder is the folder from which variant files are named: the current
// one if they are all below it, and else the nearest that holds them all.
func variantsFolder(variants []string) string {
	here, _ := os.Getwd()
	root, outside := "", false
	for _, variant := range variants {
		path, err := filepath.Abs(variant)
		if !yamlfile.NamedAsYAML(variant) || err != nil {
			continue
		}
		outside = outside || !isBelow(here, path)
		if root == "" {
			root = filepath.Dir(path)
		}
		for !isBelow(root, path) && root != filepath.Dir(root) {
			root = filepath.Dir(root)
		}
	}
	if !outside {
		return "."
	}
	return root
}

// locateVariants names the variant files from their folder, as a record in it would.
func locateVariants(variants []string) (fs.FS, []string) {
	dir := variantsFolder(variants)
	root, _ := filepath.Abs(dir)
	variants = slices.Clone(variants)
	for i, variant := range variants {
		if path, _ := filepath.Abs(variant); yamlfile.NamedAsYAML(variant) {
			relative, _ := filepath.Rel(root, path)
			variants[i] = filepath.ToSlash(relative)
		}
	}
	return folder.Open(dir), variants
}

// checkVariantsFolder refuses a path from which a record would not find its variant files, which it names from dir.
func checkVariantsFolder(dir, path string, saved []byte) error {
	if named, err := record.Parse(path, saved); err == nil && slices.ContainsFunc(named[0].Variants, yamlfile.NamedAsYAML) && !isSameFolder(dir, filepath.Dir(path)) {
		return fmt.Errorf("the record must lie in %s, from where it names its variant files", dir)
	}
	return nil
}

// createNumbered writes STEM-1.yaml, or the next free number.
func createNumbered(dir, stem string, data []byte) (string, error) {
	for n := 1; ; n++ {
		path := filepath.Join(dir, fmt.Sprintf("%s-%d.yaml", stem, n))
		if err := wholefile.Create(path, data); !errors.Is(err, fs.ErrExist) {
			return path, err
		}
	}
}

func isWorkbook(path string) bool {
	_, _, is := yamlfile.SplitSheet(path)
	return is
}

func isBelow(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(relative)
}

func isSameFolder(a, b string) bool {
	first, _ := filepath.Abs(a)
	second, _ := filepath.Abs(b)
	return first == second
}

// checkFolderOf is called before long work, so that a slip in the name of its output does not waste it.
func checkFolderOf(file string) error {
	if info, err := os.Stat(filepath.Dir(file)); err != nil || !info.IsDir() {
		return fmt.Errorf("%s cannot be written: there is no folder %s", file, filepath.Dir(file))
	}
	return nil
}
