package keep

import (
	"os"
	"reflect"
	"time"

	"dsh-mindkeep/native/bridge"
)

// Live is the store of a process that runs for long, during which the settings may change.
type Live struct {
	// Flags, Now and Report are as for FindSources and Open.
	Flags  bridge.Object
	Now    func() time.Time
	Report func(error)

	sources Sources
	keep    *Keep
}

// Current gives the store as the settings are now. It is the same one as before unless they have changed.
func (l *Live) Current() (*Keep, error) {
	sources, err := FindSources(l.Flags)
	if err != nil {
		return nil, err
	}
	if l.keep == nil || !reflect.DeepEqual(sources, l.sources) {
		l.Close()
		l.sources = sources
		l.keep, err = Open(sources, l.Now, l.Report)
	}
	return l.keep, err
}

// RecordUse stores which memories have answered messages, since a turn itself writes nothing.
func (l *Live) RecordUse() {
	if l.keep == nil {
		return
	}
	unrecorded, _ := bridge.Decode[struct{ Waiting bool }](l.keep.Core.Do(bridge.Call{Op: "unrecordedUse"}))
	// A store whose folders have been removed is not made again for this.
	if _, missing := os.Stat(l.keep.Places.StateDir); unrecorded.Waiting && missing == nil {
		if _, err := l.keep.Do("recordUse", nil, nil); err != nil {
			l.Report(err)
		}
	}
}

// Close closes the store, if one is open.
func (l *Live) Close() {
	if l.keep != nil {
		l.RecordUse()
		l.keep.Close()
		l.keep = nil
	}
}
