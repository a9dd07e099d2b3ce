package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestItPlaysToTheEnd(t *testing.T) {
	out, err := os.Create(filepath.Join(t.TempDir(), "out"))
	require.NoError(t, err)
	defer out.Close()
	usual := os.Stdout
	os.Stdout = out
	main()
	os.Stdout = usual
	printed, err := os.ReadFile(out.Name())
	require.NoError(t, err)
	assert.Regexp(t, `^red play bid=(.*\n)+\w+ wins: .*\n$`, string(printed))
}
