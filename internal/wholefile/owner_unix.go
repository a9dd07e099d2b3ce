//go:build unix

package wholefile

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a draft the old file's group and owner, as far as this user may.
func keepOwner(draft *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = draft.Chown(-1, int(stat.Gid))
		_ = draft.Chown(int(stat.Uid), -1)
	}
}
