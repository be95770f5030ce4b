// Package vectorcache keeps the entries' vectors on disk, in a file for each model that only grows until it is compacted.
// Processes share it without a lock: every record is checked when read, and a lost one is only computed again.
package vectorcache

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/disk"
)

const (
	// recordsPerSlice are read and taken in within a few milliseconds.
	recordsPerSlice = 128
	// Edits leave unused vectors behind. They are dropped once they outnumber both this and the used ones.
	toleratedUnused = 1000
)

var fileName = regexp.MustCompile(`^vectors-([0-9a-f]+)-([1-9]\d{0,4})\.bin$`)

// Offer hands over a vector, and says whether an entry has a use for it.
type Offer func(Record) (used bool)

// Cache is one model's vectors.
type Cache struct {
	Fingerprint string
	Dimensions  int
	folder      string
	// inode is that of the file that has been read up to readTo.
	inode  string
	readTo int
	// places has where each record is, as a text may return after its vector was offered.
	places map[uint64]int
}

// New reads nothing yet.
func New(folder, fingerprint string, dimensions int) *Cache {
	return &Cache{Fingerprint: fingerprint, Dimensions: dimensions, folder: folder, places: map[uint64]int{}}
}

// Latest gives the cache in a folder that was written last, whatever its model, or nil.
func Latest(files disk.Files, folder string) (latest *Cache) {
	var latestAt codec.Time
	for _, name := range files.List(folder) {
		if model := fileName.FindStringSubmatch(name); model != nil {
			dimensions, _ := strconv.Atoi(model[2])
			if at := files.Stat(disk.Join(folder, name))[0].ChangedAt; at >= latestAt {
				latest, latestAt = New(folder, model[1], dimensions), at
			}
		}
	}
	return latest
}

func (c *Cache) path() string {
	return disk.Join(c.folder, fmt.Sprintf("vectors-%s-%d.bin", c.Fingerprint, c.Dimensions))
}

// Load offers the records that any process has added since the last call. It says whether most were of no use.
func (c *Cache) Load(files disk.Files, offer Offer) (wasteful bool, err error) {
	used, unused := 0, 0
	err = c.readOn(files, func(records []Record) error {
		for _, r := range records {
			if offer(r) {
				used++
			} else {
				unused++
			}
		}
		return nil
	})
	// With none in use, the store may simply be unreadable for now.
	return used > 0 && unused > max(used, toleratedUnused), err
}

func (c *Cache) readOn(files disk.Files, take func([]Record) error) error {
	look, size := files.Stat(c.path())[0], recordSize(c.Dimensions)
	if disk.Is(look.Err(), disk.Missing) {
		return nil
	}
	if inode, _, _ := strings.Cut(look.Identity, " "); inode != c.inode || look.Size < c.readTo {
		c.inode, c.readTo, c.places = inode, 0, map[uint64]int{}
	}
	for look.Failure == nil && c.readTo+size <= look.Size {
		start := c.readTo
		content, err := files.ReadAt(c.path(), start, size*recordsPerSlice)
		if err != nil || len(content) < size {
			return err
		}
		records, consumed := decode(content, c.Dimensions)
		for _, r := range records {
			c.places[r.Key] = start + r.at
		}
		c.readTo = start + consumed
		if err := take(records); err != nil {
			return err
		}
	}
	return look.Err()
}

// Find offers the record with a key, if Load has met it, and says whether it was of use.
func (c *Cache) Find(files disk.Files, key uint64, offer Offer) bool {
	at, met := c.places[key]
	if !met {
		return false
	}
	content, _ := files.ReadAt(c.path(), at, recordSize(c.Dimensions)) // It is then computed again.
	records, _ := decode(content, c.Dimensions)
	return len(records) == 1 && records[0].Key == key && offer(records[0])
}

// Add appends records.
func (c *Cache) Add(files disk.Files, records []Record) error {
	if len(records) == 0 {
		return nil
	}
	return files.Append(c.path(), encode(records))
}

// Compact keeps only the vectors with the given keys, and nothing of other models, since a vector tells of its text.
// Nobody else may compact with the same tag at the same time.
func (c *Cache) Compact(files disk.Files, keys map[uint64]bool, tag string) error {
	compacted, kept := c.path()+"."+tag+".tmp", 0
	err := New(c.folder, c.Fingerprint, c.Dimensions).readOn(files, func(records []Record) error {
		records = slices.DeleteFunc(records, func(r Record) bool {
			wanted := keys[r.Key]
			delete(keys, r.Key)
			return !wanted
		})
		if kept += len(records); len(records) == 0 {
			return nil
		}
		return files.Append(compacted, encode(records))
	})
	if err == nil && kept > 0 {
		err = files.Rename(compacted, c.path(), nil)
	}
	var removals error
	for _, name := range files.List(c.folder) {
		// After a failure this cache goes too: what was to be dropped must not stay, and the rest can be computed again.
		if path := disk.Join(c.folder, name); path != c.path() || err != nil || kept == 0 {
			removals = cmp.Or(removals, files.Remove(path))
		}
	}
	c.inode = ""
	return removals
}
