package hosttest

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/grimoire-engine/grimoire/internal/testenv"
)

func TestTheCLibrary(t *testing.T) {
	needHosts(t)
	if runtime.GOOS == "windows" {
		t.Skip("this test links and forks as on Unix")
	}
	testenv.Tool(t, "cc")
	library, program := filepath.Join(scratch, "libgrimoire.so"), filepath.Join(scratch, "play")
	build := command(t, ".", "go", "build", "-buildmode=c-shared", "-o", library, "./cmd/libgrimoire")
	build.Env = append(os.Environ(), "CGO_ENABLED=1")
	output(t, build)

	t.Run("from C", func(t *testing.T) {
		output(t, command(t, ".", "cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "-Icmd/libgrimoire", "examples/hosts/c/play.c", library, "-o", program))
		assert.Regexp(t, `(?s)"asked":\["red","green"\].*"rule":\{"id":"bid".*"asked":\[\],.*"winners":`, output(t, exec.Command(program)))
	})
	t.Run("from Python", func(t *testing.T) {
		output(t, command(t, ".", "python3", "-B", "cmd/internal/hosttest/testdata/through_ctypes.py", library))
	})
}
