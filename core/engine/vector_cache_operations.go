package engine

import (
	"fmt"
	"slices"
	"strconv"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/vectorcache"
)

const cacheUnusable fault.Code = "cache_unusable"

type borrowed struct {
	Borrowed bool `json:"borrowed"`
}

// These are useModel, unembedded and setVectors with the vector cache.
var vectorCacheOperations = group{
	"useCachedModel": op[modelInput, none]{
		description: "Drop all vectors, and expect those of another model.",
		run: func(e *Engine, _ *call.Context, in modelInput) (none, error) {
			e.useCachedModel(in)
			return none{}, nil
		},
	},
	"wantVectors": onFolder("Take in cached vectors, and list texts that still have none.", onDisk[limitInput], (*Engine).wantVectors),
	"keepVectors": onFolder("Take in and cache the blob's vectors, one for each key, and say which are of use.", onDisk[keysInput], (*Engine).keepVectors),
	"borrowVectors": onFolder("Take in the vectors of the model that was used last, to count and compare them with no service.", onDisk[none],
		func(e *Engine, c *call.Context, _ none) (borrowed, error) {
			if e.cache == nil {
				if latest := vectorcache.Latest(c.Disk, e.places.VectorsFolder()); latest != nil {
					e.useCachedModel(modelInput{Fingerprint: latest.Fingerprint, Dimensions: latest.Dimensions})
				}
			}
			_, err := e.wantVectors(c, limitInput{})
			return borrowed{e.cache != nil}, err
		}),
}

func (e *Engine) useCachedModel(model modelInput) {
	e.bank.Index.UseModel(model.Dimensions, model.Calibration)
	e.past.UseModel(model.Fingerprint, model.Dimensions)
	e.cache = vectorcache.New(e.places.VectorsFolder(), model.Fingerprint, model.Dimensions)
}

// offerFrom takes a cache's vectors only while its model is in use, which may end between two reads.
func (e *Engine) offerFrom(cache *vectorcache.Cache) vectorcache.Offer {
	return func(r vectorcache.Record) bool {
		return e.cache == cache && e.bank.Index.SetVector(r.Key, vectorOf(&call.Context{Blob: r.Vector}))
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

func (e *Engine) keepVectors(c *call.Context, in keysInput) ([]bool, error) {
	used, err := e.setVectors(c, in)
	var records []vectorcache.Record
	for i, hex := range in.Keys[:len(used)] {
		if size := len(c.Blob) / len(in.Keys); used[i] {
			key, _ := strconv.ParseUint(hex, 16, 64) // setVectors has read it.
			records = append(records, vectorcache.Record{Key: key, Vector: c.Blob[i*size : (i+1)*size]})
		}
	}
	if e.cache != nil {
		e.reportCache(e.cache.Add(c.Disk, records))
	}
	return used, err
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
