package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATranslationInSomeCodePageIsNotRewrittenByAGuess(t *testing.T) {
	path, written := filepath.Join(t.TempDir(), "ru.po"), []byte("msgid \"yes\"\nmsgstr \"\xe4\xe0\"\n")
	require.NoError(t, os.WriteFile(path, written, 0o666))
	_, err := addTexts(path, "ru", nil)
	assert.ErrorContains(t, err, "save it in UTF-8 first")
}
