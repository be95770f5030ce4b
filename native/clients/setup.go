package clients

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/native/store"
)

const byteOrderMark = "\uFEFF"

// Edit is a change to one of a client's settings files.
type Edit struct {
	Path string `json:"path"`
	// Hooks is false for the file of MCP servers.
	Hooks bool `json:"hooks"`
	// Command is what the client will run. It is empty for a removal.
	Command string `json:"command,omitempty"`
	// Backup has the file as it was, once the edit is made, unless there was no file.
	Backup        string `json:"backup,omitempty"`
	before, after []byte
}

// editor gives a file's text with Mindkeep set up in it, or removed from it if launch is nil.
type editor func(text []byte, launch *Launch) ([]byte, error)

// Plan gives the edits that set Mindkeep up, or that remove it if launch is nil. It writes nothing.
func (c Client) Plan(launch *Launch) (edits []Edit, err error) {
	hooksFile, serversFile := c.files()
	server, hooks := Edit{Path: serversFile}, Edit{Path: hooksFile, Hooks: true}
	editServer, _ := serverFormat(serversFile)
	if err := cmp.Or(server.plan(editServer, launch), hooks.plan(c.editHooks, launch)); err != nil {
		return nil, err
	}
	if launch != nil {
		server.Command, hooks.Command = launch.server().String(), c.handler(*launch).String()
	}
	for _, edit := range []Edit{server, hooks} {
		if !bytes.Equal(edit.before, edit.after) {
			edits = append(edits, edit)
		}
	}
	return edits, nil
}

func serverFormat(path string) (editor, func([]byte) (process, error)) {
	if filepath.Ext(path) == ".toml" {
		return editTOMLServer, tomlServer
	}
	return editJSONServer, jsonServer
}

// plan keeps the file's byte-order mark and line ends from the editor, and gives them back afterwards.
func (e *Edit) plan(edit editor, launch *Launch) (err error) {
	if e.before, err = store.ReadLimited(e.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return unreadable(e.Path, err)
	}
	text := plainText(e.before)
	if e.after, err = edit(bytes.Clone(text), launch); err != nil {
		return unreadable(e.Path, err)
	}
	if bytes.Equal(text, e.after) {
		e.after = e.before
		return nil
	}
	if bytes.Contains(e.before, []byte("\r\n")) {
		e.after = bytes.ReplaceAll(e.after, []byte("\n"), []byte("\r\n"))
	}
	if bytes.HasPrefix(e.before, []byte(byteOrderMark)) {
		e.after = append([]byte(byteOrderMark), e.after...)
	}
	return nil
}

func plainText(content []byte) []byte {
	return bytes.ReplaceAll(bytes.TrimPrefix(content, []byte(byteOrderMark)), []byte("\r\n"), []byte("\n"))
}

func unreadable(path string, cause error) error {
	return fault.New(fault.InvalidInput, lang.T(
		"Cannot use %s (%v), so it is left as it is. Repair it and try again.", "无法使用 %s（%v），未作改动。请修复后再试。"), path, store.Reason(cause))
}

// Apply backs the file up beside itself, and writes it.
func (e *Edit) Apply() error {
	info, missing := os.Stat(e.Path)
	var err error
	if missing == nil {
		e.Backup = e.Path + ".mindkeep-" + time.Now().Format("20060102-150405.000") + ".bak"
		err = store.Replace(e.Backup, e.before, rand.Text())
	}
	if err == nil {
		err = store.Replace(e.Path, e.after, rand.Text())
	}
	if err == nil && missing == nil {
		err = os.Chmod(e.Path, info.Mode())
	}
	return disk.WriteFailure(filepath.Dir(e.Path), err)
}

// Connection is what a client's settings have of Mindkeep.
type Connection struct {
	Client string `json:"client"`
	Tools  bool   `json:"tools"`
	Hooks  bool   `json:"hooks"`
	// Problem says why it cannot work, or why that cannot be told.
	Problem string `json:"problem,omitempty"`
}

// Inspect reads a client's settings.
func (c Client) Inspect(language lang.Language) Connection {
	hooksFile, serversFile := c.files()
	_, readServer := serverFormat(serversFile)
	server, serverErr := readServer(plainText([]byte(store.ReadText(serversFile))))
	hooked, hooksErr := c.hasHooks(plainText([]byte(store.ReadText(hooksFile))))
	found := Connection{Client: c.Name, Tools: server.Command != "", Hooks: hooked}
	cannotRead := lang.T("cannot read %s (%v)", "无法读取 %s（%v）")
	switch _, missing := exec.LookPath(server.Command); {
	case serverErr != nil:
		found.Problem = cannotRead.In(language, serversFile, serverErr)
	case hooksErr != nil:
		found.Problem = cannotRead.In(language, hooksFile, hooksErr)
	case found.Tools && missing != nil:
		found.Problem = lang.T(`%s is gone: run "mindkeep setup %s"`, `%s 已不存在：请运行 "mindkeep setup %s"`).In(language, server.Command, c.Name)
	}
	return found
}
