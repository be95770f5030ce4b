package warm

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

const lookEvery = 5 * time.Millisecond

// ErrAbsent says that no process took the request, which can therefore be carried out in another way.
var ErrAbsent = errors.New("no background process")

// Ask has the process answer a request, and gives the response to deliver. If there is no process, it starts this
// program with args to be one. A hook's reply counts as sent only if deliver succeeds.
func (p Place) Ask(ctx context.Context, args []string, request Request, deliver func(Response) error) error {
	l, err := p.connect(ctx, args)
	if err != nil {
		return err
	}
	defer l.Close()
	var response Response
	if err = l.send(request); err == nil {
		err = l.receive(&response)
	}
	if err != nil {
		return fault.New(fault.Internal, lang.T(
			"The background process did not answer (%v). Check whether a change was made before you make it again.",
			"后台进程没有应答（%v）。重做改动之前，请先确认它是否已经生效。"), err)
	}
	if err = deliver(response); err == nil && l.send(signal{}) == nil {
		_ = l.receive(&signal{}) // It hangs up once all is on disk.
	}
	return err
}

func (p Place) connect(ctx context.Context, args []string) (line, error) {
	var ended chan struct{}
	for {
		if p.isTaken() {
			if l, err := p.greet(ctx); err == nil {
				return l, nil
			}
		} else if ended == nil {
			ended = start(args)
		}
		select {
		case <-ctx.Done():
			return line{}, ErrAbsent
		case <-ended:
			if !p.isTaken() {
				return line{}, ErrAbsent
			}
			ended = make(chan struct{}) // Another command's process came first.
		case <-time.After(lookEvery):
		}
	}
}

// greet waits until the process is ready, so that no request goes to one that is about to end.
func (p Place) greet(ctx context.Context) (line, error) {
	conn, err := dial(ctx, p.address())
	if err != nil {
		return line{}, err
	}
	l := newLine(conn)
	deadline, _ := ctx.Deadline()
	if err = errors.Join(conn.SetDeadline(deadline), l.receive(&signal{})); err != nil {
		conn.Close()
	}
	return l, err
}

// start gives a channel that is closed when the process has ended, or has failed to start.
func start(args []string) chan struct{} {
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		self, _ := os.Executable()
		for _, attributes := range detached {
			process := exec.Command(self, args...)
			// It must not keep the caller's folder in use.
			process.Dir, process.SysProcAttr = filepath.VolumeName(self)+string(filepath.Separator), attributes
			if process.Start() == nil {
				_ = process.Wait()
				return
			}
		}
	}()
	return ended
}
