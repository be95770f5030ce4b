package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/native/system"
)

const mostLinks = 40

// Files is this computer's disk.
var Files = disk.Files{Disk: &osDisk{}}

// osDisk makes the file calls that core asks for. core/disk says what each means; no decision is made here.
type osDisk struct {
	// hanging has the calls that have not come back, which are not made again.
	hanging sync.Map
}

func (d *osDisk) Do(calls ...disk.Call) []disk.Reply {
	replies := make([]disk.Reply, len(calls))
	var all sync.WaitGroup
	for i, call := range calls {
		all.Go(func() { replies[i] = d.inTime(call) })
	}
	all.Wait()
	return replies
}

func (d *osDisk) inTime(call disk.Call) disk.Reply {
	if call.WaitMs == 0 || call.Do == disk.Lock || call.Do == disk.Pause {
		return makeCall(call)
	}
	key, done := string(call.Do)+" "+call.Path, make(chan disk.Reply, 1)
	late := disk.Reply{Failure: &disk.Failure{Cause: disk.Late, Reason: os.ErrDeadlineExceeded.Error()}}
	if earlier, made := d.hanging.Load(key); made && len(earlier.(chan disk.Reply)) == 0 {
		return late
	}
	go func() { done <- makeCall(call) }()
	select {
	case reply := <-done:
		return reply
	case <-time.After(time.Duration(call.WaitMs) * time.Millisecond):
		d.hanging.Store(key, done)
		return late
	}
}

func makeCall(call disk.Call) (reply disk.Reply) {
	var err error
	switch wait := time.Duration(call.WaitMs) * time.Millisecond; call.Do {
	case disk.Stat:
		reply, err = stat(call.Path)
	case disk.Resolve:
		reply.Path = realPath(call.Path, 0)
	case disk.List:
		reply.Names, err = list(call.Path)
	case disk.Read:
		reply.Content, err = read(call.Path, call.At, call.Size)
	case disk.Create:
		if err = write(call.Path, os.O_TRUNC, call.Content); err == nil {
			reply, err = stat(call.Path)
		}
	case disk.Append:
		err = write(call.Path, os.O_APPEND, call.Content)
	case disk.Rename:
		err = rename(call.Path, call.To)
	case disk.Remove:
		err = os.RemoveAll(call.Path)
	case disk.Folder:
		err = os.MkdirAll(call.Path, OwnerOnlyFolder)
	case disk.Lock:
		reply.Path, err = acquire(call.Path, wait)
	case disk.Unlock:
		lock(call.Path).release()
	case disk.Running:
		if !system.IsRunning(call.At) {
			err = fs.ErrNotExist
		}
	case disk.Pause:
		time.Sleep(wait)
	}
	reply.Failure = failureOf(err)
	return reply
}

func failureOf(err error) *disk.Failure {
	failure, known := errors.AsType[*disk.Failure](err)
	switch {
	case known || err == nil:
		return failure
	case errors.Is(err, fs.ErrNotExist):
		return &disk.Failure{Cause: disk.Missing, Reason: Reason(err).Error()}
	case system.IsTransient(err):
		return &disk.Failure{Cause: disk.Busy, Reason: Reason(err).Error()}
	}
	return &disk.Failure{Reason: Reason(err).Error()}
}

// Reason gives a failure without its path.
func Reason(err error) error {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		return onPath.Err
	}
	return err
}

func stat(path string) (disk.Reply, error) {
	info, err := os.Stat(path)
	if err != nil {
		return disk.Reply{}, err
	}
	reply := disk.Reply{Kind: disk.IsOther, Identity: system.FileIdentity(path, info), Size: int(info.Size()), ChangedAt: codec.TimeOf(info.ModTime())}
	if info.IsDir() {
		reply.Kind = disk.IsFolder
	} else if (info.Mode() &^ fs.ModeIrregular).IsRegular() {
		// On Windows, Go calls a file irregular if it has a reparse point, as a cloud drive's files do.
		reply.Kind = disk.IsFile
	}
	return reply, nil
}

func realPath(path string, links int) string {
	if resolved, err := system.RealPath(path); err == nil {
		return resolved
	}
	if path == filepath.Dir(path) {
		return path
	}
	folder := realPath(filepath.Dir(path), links)
	target, err := os.Readlink(path)
	if err != nil || links == mostLinks {
		return filepath.Join(folder, filepath.Base(path))
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(folder, target)
	}
	return realPath(target, links+1)
}

func list(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names, err
}

func read(path string, at, size int) ([]byte, error) {
	file, err := system.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content := make([]byte, size)
	length, err := file.ReadAt(content, int64(at))
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return content[:length], err
}

func write(path string, flag int, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), OwnerOnlyFolder); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|flag, OwnerOnlyFile)
	if err != nil {
		return err
	}
	if _, err = file.Write(content); err == nil && flag != os.O_APPEND {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	// Windows and some network drives cannot sync a folder, and the file is in place anyway.
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}
