package method

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"github.com/grimoire-engine/grimoire"
)

// library finds a library. Each is kept inside its validator, which caches rules.
func (s *Session) library(h handle) (*grimoire.Validator, error) {
	return find[*grimoire.Validator](s, "library", h)
}

func (s *Session) libraryAndDir(h handle, dir files) (*grimoire.Validator, folder, error) {
	library, err := s.library(h)
	if err != nil {
		return nil, nil, err
	}
	opened, err := dir.open()
	return library, opened, err
}

type loadedLibrary struct {
	Library handle `json:"library"`
}

func loadLibrary(_ context.Context, s *Session, p struct {
	Files  files
	Lang   string
	Limits grimoire.Limits
}) (*loadedLibrary, error) {
	opened, err := p.Files.open()
	if err = cmp.Or(err, checkLimits(p.Limits)); err != nil {
		return nil, err
	}
	folders := s.folders
	if opened != nil {
		folders = slices.Concat([]folder{opened}, folders)
	}
	library := grimoire.NewLibrary(folders...).WithLimits(p.Limits).WithLanguage(cmp.Or(p.Lang, s.language))
	return &loadedLibrary{s.keep(&grimoire.Validator{Library: library})}, nil
}

func checkLimits(limits grimoire.Limits) error {
	all := reflect.ValueOf(limits)
	for i := range all.NumField() {
		if all.Field(i).Int() < 0 {
			return badParams("a limit is above 0, or 0 for the default")
		}
	}
	return nil
}

func listGames(_ context.Context, s *Session, p struct{ Library handle }) ([]string, error) {
	library, err := s.library(p.Library)
	if err != nil {
		return nil, err
	}
	return library.Library.Games(), nil
}

func listVariants(_ context.Context, s *Session, p struct {
	Library handle
	Game    string
}) ([]grimoire.VariantInfo, error) {
	library, err := s.library(p.Library)
	if err != nil {
		return nil, err
	}
	variants, err := library.Library.Variants(p.Game)
	return orEmpty(variants), err
}

type recordParams struct {
	Library      handle
	Record, Name string
	Files        files
}

func validateRecords(ctx context.Context, s *Session, p recordParams) ([]grimoire.Report, error) {
	library, dir, err := s.libraryAndDir(p.Library, p.Files)
	if err != nil {
		return nil, err
	}
	library.Print = s.Print
	return orEmpty(slices.Collect(library.File(ctx, cmp.Or(p.Name, "record"), []byte(p.Record), dir))), ctx.Err()
}
