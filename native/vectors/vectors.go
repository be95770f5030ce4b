// Package vectors supplies core with vectors from mindkeep-embed, and shares their cache with the plugin.
// Whatever fails here leaves search by words working.
package vectors

import (
	"errors"
	"slices"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/embedsvc/modelfiles"
	"dsh-mindkeep/embedsvc/protocol"
	"dsh-mindkeep/models"
	"dsh-mindkeep/native/bridge"
	"dsh-mindkeep/native/store"
)

const (
	float32Bytes = 4
	batchSize    = 16
	// fillPerQuery is how long a search may spend on entries that have no vector yet. The next one goes on from there.
	fillPerQuery = 2 * time.Second
	// moment is a wait that nobody feels. By untilLoaded, a service has loaded its model or been stopped.
	moment      = 5 * time.Millisecond
	untilLoaded = 2 * startPatience
	// retryAfter keeps a server from starting a broken service for every call.
	retryAfter = time.Minute
)

// State says whether searches use a model, or why not.
type State string

// The states.
const (
	Off       State = "off"
	NoService State = "no_service"
	NoModel   State = "no_model"
	Installed State = "installed"
)

// Vectors starts the service when a vector is first wanted.
type Vectors struct {
	// choice has the model that was started last.
	choice  modelfiles.Choice
	core    *bridge.Core
	report  func(error)
	service *service
	// loading gives the service, once the model that it has begun to load is ready.
	loading  chan loaded
	failedAt time.Time
}

type loaded struct {
	service *service
	err     error
}

var errLoading = errors.New("the model is still loading")

// New starts nothing. Report takes the failures.
func New(core *bridge.Core, places store.Places, report func(error)) *Vectors {
	set := core.Settings.Embedding
	choice := modelfiles.Choice{Model: set.Model, Dtype: set.Dtype, Pooling: set.Pooling, Endpoint: set.Endpoint, LocalDir: places.LocalDir}
	if set.ModelPath != "" {
		choice.ModelPath = store.SettingPath(set.ModelPath)
	}
	return &Vectors{choice: choice, core: core, report: report}
}

// Choice gives the model for the store as core holds it.
func (v *Vectors) Choice() modelfiles.Choice {
	choice := v.choice
	if chosen, err := bridge.Decode[struct{ Model string }](v.core.Do(bridge.Call{Op: "chooseModel"})); err == nil {
		choice.Model = chosen.Model
	}
	return choice
}

// State looks at the disk, and starts nothing.
func (v *Vectors) State() State {
	if !v.core.Settings.Embedding.Enabled {
		return Off
	}
	if _, found := findService(); !found {
		return NoService
	}
	// The service explains what is wrong with a folder that the user named.
	if v.choice.ModelPath == "" && !modelfiles.Present(v.Choice()) {
		return NoModel
	}
	return Installed
}

// MayBeUsed says whether any model is at hand, for a caller that has not read the store, whose language chooses one.
func (v *Vectors) MayBeUsed() bool {
	state, other := v.State(), v.choice
	return state == Installed || state == NoModel && slices.ContainsFunc(models.All(), func(model models.Model) bool {
		other.Model = model.Name
		return modelfiles.Present(other)
	})
}

// Of gives a text's vector as a query or as an entry, or nothing if no model can be used.
func (v *Vectors) Of(text string, asEntry bool) []byte {
	role := protocol.Query
	if asEntry {
		role = protocol.Entry
	}
	return v.embed(role, text, untilLoaded, fillPerQuery)
}

// Soon gives a query's vector, or nothing if the model takes longer than wait to load. It then goes on loading.
func (v *Vectors) Soon(text string, wait time.Duration) []byte {
	return v.embed(protocol.Query, text, wait, moment)
}

func (v *Vectors) embed(role, text string, wait, fill time.Duration) (vector []byte) {
	_ = v.withModel(wait, func() error {
		deadline := time.Now().Add(fill)
		if err := v.Fill(func(computed int) bool { return computed == 0 || time.Now().Before(deadline) }); err != nil {
			return err
		}
		vectors, err := v.service.embed(role, text)
		vector = slices.Concat(vectors...)
		return err
	})
	return vector
}

// WorkAhead spends a moment on loading the model or on missing vectors, and says whether there is more to do.
func (v *Vectors) WorkAhead() (more bool) {
	err := v.withModel(moment, func() error {
		return v.Fill(func(computed int) bool {
			more = computed > 0
			return !more
		})
	})
	return more || errors.Is(err, errLoading)
}

// withModel does work if there is a model, and reports a failure.
func (v *Vectors) withModel(wait time.Duration, work func() error) error {
	if v.service != nil && v.Choice() != v.choice {
		v.Close()
	}
	if v.service == nil && (time.Since(v.failedAt) < retryAfter || v.State() != Installed) {
		return nil
	}
	err := v.start(wait)
	if err == nil {
		err = work()
	}
	if err != nil && !errors.Is(err, errLoading) {
		v.Close()
		v.failedAt = time.Now()
		v.report(fault.New(Unavailable, lang.T("Searching by words alone. %v", "本次只按字词搜索。%v"), worded(err)))
	}
	return err
}

func worded(err error) any {
	if known, ok := errors.AsType[*fault.Error](err); ok {
		return known.Message
	}
	return err
}

// Fill gives entries their vectors: from the cache where it can, else from the service. It asks goOn before each
// batch, with the number computed so far.
func (v *Vectors) Fill(goOn func(computed int) bool) error {
	if err := v.start(untilLoaded); err != nil {
		return err
	}
	for computed := 0; ; {
		var wanted []struct{ Key, Text string }
		if err := v.cached("wantVectors", bridge.Object{"limit": batchSize}, nil, &wanted); err != nil || len(wanted) == 0 || !goOn(computed) {
			return err
		}
		keys, texts := make([]string, len(wanted)), make([]string, len(wanted))
		for i, next := range wanted {
			keys[i], texts[i] = next.Key, next.Text
		}
		var used []bool
		vectors, err := v.service.embed(protocol.Entry, texts...)
		if err == nil {
			err = v.cached("keepVectors", bridge.Object{"keys": keys}, slices.Concat(vectors...), &used)
		}
		if err != nil || !slices.Contains(used, true) {
			return err
		}
		computed += len(keys)
	}
}

// cached runs an operation on core's vector cache.
func (v *Vectors) cached(op string, input any, blob []byte, result any) error {
	answer, err := v.core.Do(bridge.Call{Op: op, Input: input, Blob: blob, Disk: store.Files})
	for _, failure := range answer.News.Faults {
		v.report(bridge.ErrorOf(failure))
	}
	if err != nil {
		return err
	}
	return json.Unmarshal(answer.Result, result, json.MatchCaseInsensitiveNames(true))
}

func (v *Vectors) start(wait time.Duration) error {
	if v.service != nil {
		return nil
	}
	if v.loading == nil {
		v.loading, v.choice = make(chan loaded, 1), v.Choice()
		go func(done chan<- loaded, choice modelfiles.Choice) {
			path, _ := findService()
			started, err := startService(path, choice)
			done <- loaded{started, err}
		}(v.loading, v.choice)
	}
	select {
	case <-time.After(wait):
		return errLoading
	case done := <-v.loading:
		if v.service, v.loading = done.service, nil; done.err != nil {
			return done.err
		}
	}
	model := v.service.model
	input := bridge.Object{"fingerprint": model.Fingerprint, "dimensions": model.Dimensions, "calibration": jsontext.Value(model.Calibration)}
	_, err := v.core.Do(bridge.Call{Op: "useModel", Input: input})
	return err
}

// Borrow gives core the vectors of the model that was used last, with no need for the service, and says if it did.
// They can be counted and compared, but no query can be.
func (v *Vectors) Borrow() bool {
	var result struct{ Borrowed bool }
	return v.cached("borrowVectors", nil, nil, &result) == nil && result.Borrowed
}

// Close stops the service. The next query starts it again.
func (v *Vectors) Close() {
	if loading := v.loading; loading != nil {
		v.loading = nil
		go func() {
			if done := <-loading; done.service != nil {
				done.service.stop()
			}
		}()
	}
	if v.service != nil {
		v.service.stop()
		v.service = nil
	}
}
