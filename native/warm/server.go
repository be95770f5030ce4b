package warm

import (
	"context"
	"net"
	"os"
	"path/filepath"
	"time"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/hook"
	"dsh-mindkeep/native/keep"
	"dsh-mindkeep/native/store"
)

// Idle is how long the process stays after its last request, unless it is told otherwise.
const Idle = 15 * time.Minute

const (
	// lockPatience outlasts the commands that hold the lock for a moment to see whether it is free.
	lockPatience = 200 * time.Millisecond
	// talkPatience keeps a command that was suspended from holding up the others.
	talkPatience = time.Second
	// stuckAfter is past every wait for a lock or a model. The process then makes way for a new one.
	stuckAfter = 2 * time.Minute
	// lullAfter is the silence after which a write is unlikely to hold up a hook.
	lullAfter  = time.Minute
	checkEvery = 500 * time.Millisecond
)

type server struct {
	live     keep.Live
	hooks    hook.Handler
	warnings []*fault.Error
}

// Serve answers requests, one at a time, until it has been idle, is stopped, or ctx ends. If a process is there
// already, it returns at once.
func (p Place) Serve(ctx context.Context, flags bridge.Object, idle time.Duration) error {
	if err := os.MkdirAll(filepath.Dir(p.path), store.OwnerOnlyFolder); err != nil {
		return err
	}
	lock := p.lock()
	defer lock.Close()
	patience, cancel := context.WithTimeout(ctx, lockPatience)
	defer cancel()
	if locked, _ := lock.TryLockContext(patience, lookEvery); !locked {
		return nil
	}
	release(p.address()) // Only a process that was killed leaves one.
	p.dropAddress()
	listener, address, err := listen(filepath.Dir(p.path))
	if err != nil {
		return err
	}
	defer release(address)
	defer listener.Close()
	if err := os.WriteFile(p.path+addressSuffix, []byte(address), store.OwnerOnlyFile); err != nil {
		return err
	}
	defer func() {
		if p.address() == address { // If the folder was removed, another process may have made it anew.
			p.dropAddress()
		}
	}()

	s := &server{}
	s.live = keep.Live{Flags: flags, Now: time.Now, Report: func(err error) { s.warnings = append(s.warnings, fault.Of(err)) }}
	defer s.live.Close()
	s.run(ctx, accept(listener), idle, func() bool { return p.address() == address && isListening(address) })
	return nil
}

func accept(listener net.Listener) <-chan net.Conn {
	arrivals := make(chan net.Conn)
	go func() {
		defer close(arrivals)
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			arrivals <- conn
		}
	}()
	return arrivals
}

func (s *server) run(ctx context.Context, arrivals <-chan net.Conn, idle time.Duration, canBeFound func() bool) {
	check := time.NewTicker(checkEvery)
	defer check.Stop()
	var spare, lull <-chan time.Time
	// Without its monotonic reading, the time that a computer sleeps counts as idle.
	for usedAt := time.Now().Round(0); ; {
		select {
		case conn, open := <-arrivals:
			if !open {
				return
			}
			s.exchange(newLine(conn))
			usedAt, spare, lull = time.Now().Round(0), time.After(lookEvery), time.After(lullAfter)
		case <-spare:
			if canBeFound() && s.workAhead() {
				spare = time.After(lookEvery)
			}
		case <-lull:
			s.live.RecordUse()
		case <-check.C:
			if time.Since(usedAt).Abs() > idle || !canBeFound() {
				return
			}
		case <-ctx.Done():
			return
		}
	}
}

// workAhead reads the store first, so that no vector is made of a text that has been erased.
func (s *server) workAhead() (more bool) {
	k, err := s.live.Current()
	if err == nil {
		_, err = k.Do("readable", nil, nil)
	}
	return err == nil && (k.Vectors.WorkAhead() || k.Vectors.FillPassages(func(int) bool { return false }))
}

func (s *server) exchange(l line) {
	defer l.Close()
	defer time.AfterFunc(stuckAfter, func() { os.Exit(1) }).Stop()
	talk := func(said, heard any) bool {
		return l.SetDeadline(time.Now().Add(talkPatience)) == nil && l.send(said) == nil && l.receive(heard) == nil
	}
	var request Request
	if !talk(signal{}, &request) {
		return
	}
	response, delivered, err := s.answer(request)
	if err != nil {
		response.Failure = fault.Of(err)
	}
	response.Warnings, s.warnings = s.warnings, nil
	if talk(response, &signal{}) && delivered != nil {
		delivered()
	}
}

func (s *server) answer(request Request) (response Response, delivered func(), err error) {
	k, err := s.live.Current()
	if err != nil {
		return response, nil, err
	}
	if request.Op == "" {
		response.Reply, delivered, err = s.hooks.Handle(k, request.Event)
		return response, delivered, err
	}
	k.Caller = request.Caller
	answer, err := k.Do(request.Op, request.Input, nil)
	return Response{Result: answer.Result, Language: k.Core.Language()}, nil, err
}
