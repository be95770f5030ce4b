//go:build windows

package warm

import (
	"context"
	"crypto/rand"
	"net"
	"syscall"

	"github.com/Microsoft/go-winio"
	"golang.org/x/sys/windows"
)

// ownConsole is a hidden one, which the embedding service inherits. With no console at all, that would open a window.
const ownConsole = windows.CREATE_NO_WINDOW | windows.CREATE_NEW_PROCESS_GROUP

// detached first tries to leave the client's job, whose processes end together. A job may forbid that.
var detached = []*syscall.SysProcAttr{{CreationFlags: ownConsole | windows.CREATE_BREAKAWAY_FROM_JOB}, {CreationFlags: ownConsole}}

// listen makes a named pipe that admits only this user, and only from this computer.
func listen(string) (listener net.Listener, address string, err error) {
	user, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return nil, "", err
	}
	address = `\\.\pipe\mindkeep-` + rand.Text()
	listener, err = winio.ListenPipe(address, &winio.PipeConfig{SecurityDescriptor: "D:P(A;;GA;;;" + user.User.Sid.String() + ")"})
	return listener, address, err
}

func dial(ctx context.Context, address string) (net.Conn, error) {
	return winio.DialPipeContext(ctx, address)
}

// A pipe lasts exactly as long as its process.
func isListening(string) bool { return true }
func release(string)          {}
