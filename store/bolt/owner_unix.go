//go:build unix

package bolt

import (
	"os"
	"syscall"
)

// keepOwner gives a file's replacement its owner, so that a command run as root does not lock the bot out.
func keepOwner(path, replacement string) error {
	info, err := os.Stat(path)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	return os.Chown(replacement, int(owner.Uid), int(owner.Gid))
}
