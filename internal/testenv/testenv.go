// Package testenv finds what tests need from outside the Go toolchain. What is
// absent skips the test, or fails it when CI is set. It also sizes tests for -short,
// and runs goroutines together for the race detector.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root returns the path of a file or folder of the repository.
func Root(t testing.TB, path ...string) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "grimoire.go")); err == nil {
			return filepath.Join(append([]string{dir}, path...)...)
		}
		if dir == filepath.Dir(dir) {
			t.Fatal("the test runs outside the repository")
		}
		dir = filepath.Dir(dir)
	}
}

// Shared returns a path in the check data, which lies beside the repository.
func Shared(t testing.TB, path ...string) string {
	t.Helper()
	full := Root(t, append([]string{"..", "shared"}, path...)...)
	if _, err := os.Stat(full); err != nil {
		Missing(t, "the check data in ../shared")
	}
	return full
}

// Tool returns the path of a program.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name)
	}
	return path
}

// Missing ends a test that cannot run without something.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("needs %s, which CI must provide", what)
	}
	t.Skipf("needs %s", what)
}
