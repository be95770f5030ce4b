package engine

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/vectorcache"
)

const float32Bytes = 4

const cacheUnusable fault.Code = "cache_unusable"

type modelInput struct {
	// Fingerprint tells one model from another.
	Fingerprint string           `json:"fingerprint,omitempty"`
	Dimensions  int              `json:"dimensions"`
	Calibration rank.Calibration `json:"calibration,omitzero"`
}

type limitInput struct {
	Limit int `json:"limit"`
}

// pendingText is a text without a vector. Its key is a hash, in hex because JSON numbers are too short for it.
type pendingText struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

type keysInput struct {
	Keys []string `json:"keys"`
}

type borrowed struct {
	Borrowed bool `json:"borrowed"`
}

var vectorOperations = group{
	"useModel": plain("Drop all vectors, and expect those of another model.", (*Engine).useModel),
	"calibration": plain("Give the calibration in use: the model's own, or that measured from the built-in probes.",
		func(e *Engine, _ *call.Context, _ none) rank.Calibration {
			_, calibration := e.bank.Index.Vectors()
			return calibration
		}),
	"wantVectors": onFolder("Take in cached vectors, and list texts that still have none.", onDisk[limitInput], (*Engine).wantVectors),
	"keepVectors": onFolder("Take in and cache the blob's vectors, one for each key, and say which are of use.", onDisk[keysInput], (*Engine).keepVectors),
	"borrowVectors": onFolder("Take in the vectors of the model that was used last, to count and compare them with no service.", onDisk[none],
		func(e *Engine, c *call.Context, _ none) (borrowed, error) {
			if e.cache == nil {
				if latest := vectorcache.Latest(c.Disk, e.places.VectorsFolder()); latest != nil {
					e.useModel(c, modelInput{Fingerprint: latest.Fingerprint, Dimensions: latest.Dimensions})
				}
			}
			_, err := e.wantVectors(c, limitInput{})
			return borrowed{e.cache != nil}, err
		}),
}

func (e *Engine) useModel(_ *call.Context, model modelInput) none {
	e.bank.Index.UseModel(model.Dimensions, model.Calibration)
	e.past.UseModel(model.Fingerprint, model.Dimensions)
	e.cache = vectorcache.New(e.places.VectorsFolder(), model.Fingerprint, model.Dimensions)
	return none{}
}

// offerFrom takes a cache's vectors only while its model is in use, which may end between two reads.
func (e *Engine) offerFrom(cache *vectorcache.Cache) vectorcache.Offer {
	return func(r vectorcache.Record) bool {
		return e.cache == cache && e.bank.Index.SetVector(r.Key, floatsOf(r.Vector))
	}
}

func (e *Engine) wantVectors(c *call.Context, in limitInput) (texts []pendingText, _ error) {
	cache := e.cache
	if cache == nil {
		return nil, nil
	}
	offer := e.offerFrom(cache)
	wasteful, err := cache.Load(c.Disk, offer)
	if e.reportCache(err); wasteful && e.cache == cache {
		e.purgeVectors(c)
	}
	for {
		wanted := e.bank.Index.Unembedded(in.Limit)
		count := len(wanted)
		if wanted = slices.DeleteFunc(wanted, func(p rank.Pending) bool { return cache.Find(c.Disk, p.Key, offer) }); len(wanted) < count {
			continue
		}
		for _, pending := range wanted {
			texts = append(texts, pendingText{fmt.Sprintf("%016x", pending.Key), pending.Text})
		}
		return texts, nil
	}
}

func (e *Engine) keepVectors(c *call.Context, in keysInput) (used []bool, _ error) {
	var records []vectorcache.Record
	for i, hex := range in.Keys {
		key, err := strconv.ParseUint(hex, 16, 64)
		if err != nil || len(c.Blob)%(len(in.Keys)*float32Bytes) != 0 {
			return nil, fault.New(fault.InvalidInput, lang.T("The keys and the vectors do not match.", "键与向量不匹配。"))
		}
		size := len(c.Blob) / len(in.Keys)
		vector := c.Blob[i*size:][:size]
		if used = append(used, e.bank.Index.SetVector(key, floatsOf(vector))); used[i] {
			records = append(records, vectorcache.Record{Key: key, Vector: vector})
		}
	}
	if e.cache != nil {
		e.reportCache(e.cache.Add(c.Disk, records))
	}
	return used, nil
}

// purgeVectors drops from the disk every vector that no entry uses, whether or not a model is in use.
func (e *Engine) purgeVectors(c *call.Context) {
	cache := e.cache
	if cache == nil {
		cache = vectorcache.Latest(c.Disk, e.places.VectorsFolder())
	}
	if cache != nil {
		e.reportCache(cache.Compact(c.Disk, e.bank.Index.Keys(), c.RandomID(tagChars)))
	}
}

func (e *Engine) reportCache(err error) {
	if err != nil {
		e.folder.Report(fault.New(cacheUnusable, lang.T(
			"The vector cache in %s cannot be used (%v), so vectors are computed again at each start.",
			"无法使用 %s 中的向量缓存（%v），因此每次启动都要重新计算向量。"), e.places.VectorsFolder(), err))
	}
}

// floatsOf reads little-endian float32s. It gives nil for no bytes.
func floatsOf(blob []byte) []float32 {
	if len(blob) == 0 {
		return nil
	}
	floats := make([]float32, len(blob)/float32Bytes)
	for i := range floats {
		floats[i] = math.Float32frombits(binary.LittleEndian.Uint32(blob[i*float32Bytes:]))
	}
	return floats
}
