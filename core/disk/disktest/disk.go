// Package disktest is a disk in memory, for tests of core.
package disktest

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
)

// Disk has files by their absolute paths. A folder is there while a file is in it.
type Disk struct {
	// Now dates the files that are made.
	Now codec.Time
	// Before, if set, sees each call first, and may fail it.
	Before func(disk.Call) *disk.Failure
	// Processes are the ids of those that run.
	Processes []int
	files     map[string]file
	writes    int
}

type file struct {
	content []byte
	write   int
	at      codec.Time
}

// New makes an empty disk.
func New() *Disk { return &Disk{files: map[string]file{}} }

// Put gives a file its content.
func (d *Disk) Put(path, content string) {
	d.writes++
	d.files[path] = file{[]byte(content), d.writes, d.Now}
}

// Get gives a file's content, or nothing.
func (d *Disk) Get(path string) string { return string(d.files[path].content) }

// Under gives the paths of all files in a folder and below it, in order.
func (d *Disk) Under(folder string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(d.files)), func(path string) bool { return !strings.HasPrefix(path, folder+"/") })
}

// Delete removes a file or a folder.
func (d *Disk) Delete(path string) {
	maps.DeleteFunc(d.files, func(held string, _ file) bool { return held == path || strings.HasPrefix(held, path+"/") })
}

// Do makes the calls in order.
func (d *Disk) Do(calls ...disk.Call) (replies []disk.Reply) {
	for _, call := range calls {
		var reply disk.Reply
		if d.Before != nil {
			reply.Failure = d.Before(call)
		}
		if reply.Failure == nil {
			reply = d.do(call)
		}
		replies = append(replies, reply)
	}
	return replies
}

var missing = disk.Reply{Failure: &disk.Failure{Cause: disk.Missing, Reason: "no such file"}}

func (d *Disk) do(call disk.Call) (reply disk.Reply) {
	held, isFile := d.files[call.Path]
	switch call.Do {
	case disk.Stat:
		return d.stat(call.Path)
	case disk.Resolve:
		reply.Path = path.Clean(call.Path)
	case disk.List:
		reply.Names = d.names(call.Path)
	case disk.Read:
		if !isFile {
			return missing
		}
		rest := held.content[min(call.At, len(held.content)):]
		reply.Content = bytes.Clone(rest[:min(call.Size, len(rest))])
	case disk.Rename:
		for _, path := range append(d.Under(call.Path), call.Path) {
			if moved, found := d.files[path]; found {
				d.files[call.To+path[len(call.Path):]] = moved
			}
		}
		d.Delete(call.Path)
	case disk.Create:
		d.Put(call.Path, string(call.Content))
		return d.stat(call.Path)
	case disk.Append:
		d.Put(call.Path, string(held.content)+string(call.Content))
	case disk.Lock:
		if holders := d.Under(call.Path); len(holders) > 0 {
			return disk.Reply{Failure: &disk.Failure{Cause: disk.Late, Reason: holders[0]}}
		}
		reply.Path = call.Path + "/claim"
		d.Put(reply.Path, "")
	case disk.Remove, disk.Unlock:
		d.Delete(call.Path)
	case disk.Running:
		if !slices.Contains(d.Processes, call.At) {
			return missing
		}
	case disk.Folder, disk.Pause:
	}
	return reply
}

func (d *Disk) stat(path string) disk.Reply {
	if held, isFile := d.files[path]; isFile {
		return disk.Reply{Kind: disk.IsFile, Identity: fmt.Sprint(held.write), Size: len(held.content), ChangedAt: held.at}
	}
	if names := d.names(path); len(names) > 0 {
		return disk.Reply{Kind: disk.IsFolder, Identity: fmt.Sprint(names)}
	}
	return missing
}

func (d *Disk) names(folder string) (names []string) {
	for _, path := range d.Under(folder) {
		name, _, _ := strings.Cut(path[len(folder)+1:], "/")
		names = append(names, name)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
