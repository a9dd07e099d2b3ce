//go:build !windows

package terminal

func takesStyles(openFile) bool { return true }
