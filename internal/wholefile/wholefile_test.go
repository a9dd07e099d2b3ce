package wholefile

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func TestCreateNeverOverwrites(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "game.yaml")
	require.NoError(t, Create(path, []byte("first")))
	require.ErrorIs(t, Create(path, []byte("second")), fs.ErrExist)
	assert.Equal(t, "first", contents(t, path))
	left, _ := os.ReadDir(filepath.Dir(path))
	assert.Len(t, left, 1)

	err := Create(filepath.Join(path, "below.yaml"), nil)
	require.Error(t, err)
	assert.NotErrorIs(t, err, fs.ErrExist, "a caller would try other names for ever")
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs links and permissions")
	}
	dir := t.TempDir()
	link, file := filepath.Join(dir, "link"), filepath.Join(dir, "file")
	require.NoError(t, os.Symlink("file", link))
	require.NoError(t, Write(link, []byte("first")))
	require.NoError(t, os.Chmod(file, 0o660))
	require.NoError(t, Write(link, []byte("second")))
	assert.Equal(t, "second", contents(t, file))
	info, err := os.Stat(file)
	require.NoError(t, err)
	assert.Equal(t, fs.FileMode(0o660), info.Mode())

	require.NoError(t, Write(os.DevNull, []byte("a device stays one")))
	assert.EqualError(t, Write(filepath.Join(dir, "no", "file"), nil), "write "+dir+"/no/file: no such file or directory")
}

func TestWriteToAFileInAReadOnlyFolder(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "report.xml")
	require.NoError(t, Write(path, []byte("old")))
	require.NoError(t, os.Chmod(dir, 0o500))
	t.Cleanup(func() { _ = os.Chmod(dir, 0o700) })
	for _, text := range []string{"a longer one", "short", ""} {
		// No folder is read-only to root, so overwrite is also called by itself.
		require.NoError(t, overwrite(path, []byte(text+"?"), int64(len(contents(t, path)))))
		assert.Equal(t, text+"?", contents(t, path))
		require.NoError(t, Write(path, []byte(text)))
		assert.Equal(t, text, contents(t, path))
	}
}

func TestAKillLeavesTheOldFileOrTheNew(t *testing.T) {
	const size, variable = 1 << 20, "WHOLEFILE_WRITE_FOREVER"
	for letter := byte(0); os.Getenv(variable) != ""; letter++ {
		require.NoError(t, Write(os.Getenv(variable), bytes.Repeat([]byte{letter}, size)))
	}
	for round := range 5 {
		dir := t.TempDir()
		path := filepath.Join(dir, "game.yaml")
		writer := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		writer.Env = append(os.Environ(), variable+"="+path)
		require.NoError(t, writer.Start())
		require.Eventually(t, func() bool { return exists(path) }, time.Minute, time.Millisecond)
		time.Sleep(time.Duration(round) * time.Millisecond)
		require.NoError(t, writer.Process.Kill())
		_ = writer.Wait()

		data := contents(t, path)
		require.Equal(t, size, bytes.Count([]byte(data), []byte(data[:1])))
		left, _ := os.ReadDir(dir)
		for _, entry := range left {
			assert.Regexp(t, `^(game\.yaml|\.grimoire-\w+\.part)$`, entry.Name())
		}
	}
}
