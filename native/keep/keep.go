// Package keep opens a store with its settings and its embedding model, as js/src/api does for Node.
package keep

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/engine"
	"dsh-mindkeep/core/heartbeat"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/store"
	"dsh-mindkeep/native/vectors"
)

// Keep is one open store. It is not safe for concurrent use.
type Keep struct {
	Places  store.Places
	Core    *bridge.Core
	Vectors *vectors.Vectors
	// Caller makes every call. The zero value is the owner, who sees every project.
	Caller engine.Caller
	report func(error)
}

// Open reads no data yet. Report takes the failures that stop no operation.
func Open(sources Sources, now func() time.Time, report func(error)) (*Keep, error) {
	if _, err := sources.Resolve(); err != nil {
		return nil, err
	}
	core, err := bridge.Start(sources.Layers(), now)
	if err != nil {
		return nil, err
	}
	folders := bridge.Object{"dir": sources.Dir(), "localDir": sources.LocalDir()}
	places, err := bridge.Decode[store.Places](core.Do(bridge.Call{Op: "open", Input: folders, Disk: store.Files}))
	if err != nil {
		return nil, err
	}
	return &Keep{Places: places, Core: core, Vectors: vectors.New(core, places, report), report: report}, nil
}

// Enter makes the calls come from a folder, and says whether conversations there get Mindkeep.
func (k *Keep) Enter(folder string) (admitted bool, err error) {
	location, err := k.locate(folder)
	k.Caller.Cwd, k.Caller.Project = folder, location.Project
	return location.Admitted, err
}

// Do runs any operation of core's table. It returns once what that changed is on disk.
func (k *Keep) Do(op string, input any, blob []byte) (bridge.Answer, error) {
	if _, err := k.perform(bridge.Call{Op: "refresh", Caller: engine.Caller{Language: k.Caller.Language}}); err != nil {
		return bridge.Answer{}, err
	}
	call := bridge.Call{Op: op, Input: input, Blob: blob, Caller: k.Caller}
	answer, err := k.perform(call)
	if needs := answer.Needs; err == nil && needs.Vector != "" {
		call.Prepared, call.Blob = true, k.Vectors.Of(needs.Vector, needs.AsEntry)
		if deadline := time.Now().Add(vectors.PassagesPerQuery); needs.Past {
			k.Vectors.FillPassages(func(int) bool { return time.Now().Before(deadline) })
		}
		return k.perform(call)
	}
	return answer, err
}

func (k *Keep) perform(call bridge.Call) (bridge.Answer, error) {
	call.Disk = store.Files
	answer, err := k.Core.Do(call)
	for _, failure := range answer.News.Faults {
		k.report(bridge.ErrorOf(failure))
	}
	return answer, err
}

// IsDataFile reports whether a path leads to one of the store's files, or to where one will be.
func (k *Keep) IsDataFile(path string) bool {
	return slices.ContainsFunc([]engine.File{engine.MemoryFile, engine.AgendaFile}, func(name engine.File) bool {
		own := filepath.Join(k.Places.Dir, string(name))
		return store.IsWithin(path, own) || strings.EqualFold(store.Files.Resolve(path), store.Files.Resolve(own))
	})
}

// Delivered records that a notice's reminders have reached the person.
func (k *Keep) Delivered(notice heartbeat.Notice) (err error) {
	if raised := slices.Concat(notice.Timers, notice.Promises); len(raised) > 0 {
		_, err = k.Do("timersRaised", bridge.Object{"raised": raised}, nil)
	}
	return err
}

// Close stops the embedding service.
func (k *Keep) Close() { k.Vectors.Close() }
