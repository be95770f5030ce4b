package modelfiles

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/embedsvc/problem"
	"dsh-mindkeep/models"
)

const (
	reportInterval = 200 * time.Millisecond
	ownerOnlyFile  = 0o600
	ownerOnlyDir   = 0o700

	// Beside each file lie what it should hold, its download so far, the lock of whoever downloads it,
	// and the record of downloads that held something else.
	receiptSuffix  = ".checksum"
	partSuffix     = ".part"
	lockSuffix     = ".lock"
	mismatchSuffix = ".mismatches"
)

// cache is one model's folder in localDir, which several processes may share.
type cache struct {
	folder string
	model  models.Model
	hub    *hub
	report func(Progress)
}

func (c cache) get(ctx context.Context, weights string) (files Files, err error) {
	files.Model = c.model
	if files.Tokenizer, err = c.file(ctx, tokenizerFile); err == nil {
		files.Weights, err = c.file(ctx, weights)
	}
	return files, err
}

func (c cache) path(name string) string { return filepath.Join(c.folder, name) }

func (c cache) file(ctx context.Context, name string) (File, error) {
	if file, ok := c.intact(name); ok {
		return file, nil
	}
	defer c.keepReporting(name)()

	if err := os.MkdirAll(filepath.Dir(c.path(name)), ownerOnlyDir); err != nil {
		return File{}, problem.Storage(c.folder, err)
	}
	// The system releases this lock when its owner dies.
	lock := flock.New(c.path(name) + lockSuffix)
	if _, err := lock.TryLockContext(ctx, reportInterval); err != nil {
		return File{}, problem.Storage(c.folder, err)
	}
	defer lock.Close()
	if file, ok := c.intact(name); ok {
		return file, nil
	}
	return c.download(ctx, name)
}

// intact reads the whole file, so damage is noticed at every start, and without the network.
func (c cache) intact(name string) (File, bool) {
	expected, pinned := c.model.Pinned[name]
	if !pinned {
		expected = c.receipt(name)
	}
	return File{c.path(name), expected.Checksum}, holds(c.path(name), expected)
}

// receipt is empty if it is missing or damaged, and no file matches an empty one.
func (c cache) receipt(name string) models.File {
	var expected models.File
	data, err := os.ReadFile(c.path(name) + receiptSuffix)
	if err != nil || json.Unmarshal(data, &expected) != nil {
		return models.File{}
	}
	return expected
}

func (c cache) download(ctx context.Context, name string) (File, error) {
	var causes []lang.Text
	givenUp := false
	for i, endpoint := range c.hub.endpoints {
		file, err := c.downloadPolitely(ctx, endpoint, name)
		if err == nil {
			// The next file need not wait for an endpoint that is out of reach.
			c.hub.endpoints = c.hub.endpoints[i:]
			return file, nil
		}
		if isLocal(err) {
			return File{}, problem.Storage(c.folder, err)
		}
		causes = append(causes, lang.T("%s: %s", "%s：%s").With(endpoint.host(), wordsOf(err)))
		givenUp = givenUp || errors.Is(err, errGivenUp)
	}
	if givenUp {
		return File{}, problem.WrongDownload(name, causes, c.path(name)+mismatchSuffix)
	}
	return File{}, problem.Download(name, causes)
}

func isLocal(err error) bool {
	_, onFile := errors.AsType[*fs.PathError](err)
	_, onRename := errors.AsType[*os.LinkError](err)
	return onFile || onRename
}

func (c cache) downloadFrom(ctx context.Context, from endpoint, name string) (File, error) {
	source, err := c.hub.locate(ctx, from, c.model, name)
	if err != nil {
		return File{}, err
	}
	wrong := mismatchesOf(c.path(name)+mismatchSuffix, from.address, source.Checksum)
	if wrong.tooMany() {
		return File{}, errGivenUp
	}
	if err := c.expect(name, source.File); err != nil {
		return File{}, err
	}
	part := c.path(name) + partSuffix
	if err := c.hub.fetch(ctx, source, part); err != nil {
		return File{}, err
	}
	if !holds(part, source.File) {
		return File{}, errors.Join(os.Remove(part), wrong.add())
	}
	return File{c.path(name), source.Checksum}, errors.Join(os.Rename(part, c.path(name)), os.RemoveAll(wrong.path))
}

// expect records what is about to be downloaded, and drops a partial download of anything else.
func (c cache) expect(name string, expected models.File) error {
	if c.receipt(name) == expected {
		return nil
	}
	if err := os.RemoveAll(c.path(name) + partSuffix); err != nil {
		return err
	}
	data, err := json.Marshal(expected)
	if err != nil {
		return err
	}
	return os.WriteFile(c.path(name)+receiptSuffix, data, ownerOnlyFile)
}

// keepReporting reads progress from the disk, so it is right whichever process downloads.
func (c cache) keepReporting(name string) (stop func()) {
	stopping := make(chan struct{})
	go func() {
		received := int64(0)
		for {
			if info, err := os.Stat(c.path(name) + partSuffix); err == nil {
				received = info.Size()
			}
			c.report(Progress{name, received, c.receipt(name).Size})
			select {
			case <-stopping:
				return
			case <-time.After(reportInterval):
			}
		}
	}()
	return func() { stopping <- struct{}{} }
}
