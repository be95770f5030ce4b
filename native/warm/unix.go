//go:build unix

package warm

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"syscall"

	"dsh-mindkeep/native/store"
)

// detached lets the process outlive the client's terminal and process group.
var detached = []*syscall.SysProcAttr{{Setsid: true}}

// listen makes a socket in a new folder that only the owner can enter. A socket's path may have only about 100 bytes,
// and not every file system takes one, so there are two more places to try.
func listen(folder string) (listener net.Listener, address string, err error) {
	for _, parent := range []string{folder, os.TempDir(), "/tmp"} {
		if folder, err = os.MkdirTemp(parent, "mindkeep-"); err != nil {
			continue
		}
		address = filepath.Join(folder, "s")
		if listener, err = net.Listen("unix", address); err == nil {
			return listener, address, os.Chmod(address, store.OwnerOnlyFile)
		}
		_ = os.Remove(folder)
	}
	return nil, "", err
}

func dial(ctx context.Context, address string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "unix", address)
}

// isListening is false once the system has cleared the socket out of its temporary folder.
func isListening(address string) bool {
	info, err := os.Lstat(address)
	return err == nil && info.Mode().Type() == os.ModeSocket
}

func release(address string) {
	if isListening(address) {
		_ = os.Remove(address)
	}
	_ = syscall.Rmdir(filepath.Dir(address))
}
