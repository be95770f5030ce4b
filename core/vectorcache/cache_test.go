package vectorcache

import (
	"bytes"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/disk/disktest"
)

const dimensions = 4

func records(keys ...uint64) (made []Record) {
	for _, key := range keys {
		made = append(made, Record{Key: key, Vector: bytes.Repeat([]byte{byte(key)}, dimensions*float32Bytes)})
	}
	return made
}

func keysUpTo(count uint64) (keys []uint64) {
	for key := range count {
		keys = append(keys, key)
	}
	return keys
}

func load(t *testing.T, files disk.Files, c *Cache) (keys []uint64) {
	_, err := c.Load(files, func(r Record) bool {
		keys = append(keys, r.Key)
		return assert.Equal(t, records(r.Key)[0].Vector, r.Vector)
	})
	require.NoError(t, err)
	return keys
}

func TestTornAndFlippedRecordsCostOnlyThemselves(t *testing.T) {
	files, c := disk.Files{Disk: disktest.New()}, New("/vectors", "ab", dimensions)
	flipped, many := encode(records(900)), keysUpTo(3*recordsPerSlice)
	flipped[20]++
	require.NoError(t, files.Append(c.path(), slices.Concat(flipped[:9], flipped, encode(records(many...)), encode(records(901))[:9])))
	assert.Equal(t, many, load(t, files, c))

	require.NoError(t, files.Append(c.path(), encode(records(901))[9:]))
	assert.Contains(t, load(t, files, c), uint64(901), "a write that was under way is read once it is whole")
	assert.Empty(t, load(t, files, c))
	assert.True(t, c.Find(files, 7, func(r Record) bool { return r.Vector[0] == 7 }))
}

func TestCompactingLeavesEachVectorInUseOnceAndNoOtherModels(t *testing.T) {
	held := disktest.New()
	files, old, c := disk.Files{Disk: held}, New("/vectors", "ab", dimensions), New("/vectors", "cd", dimensions)
	require.NoError(t, old.Add(files, records(1)))
	held.Now++
	require.NoError(t, c.Add(files, records(1, 2, 3, 1)))
	load(t, files, c)

	require.NoError(t, Latest(files, "/vectors").Compact(files, map[uint64]bool{1: true, 3: true}, "t"))
	assert.Equal(t, []uint64{1, 3}, load(t, files, c), "another process follows")
	assert.Equal(t, []string{c.path()}, held.Under("/vectors"))
}

func TestACacheIsWastefulOnceMostOfItIsOfNoUse(t *testing.T) {
	files := disk.Files{Disk: disktest.New()}
	require.NoError(t, New("/vectors", "ab", dimensions).Add(files, records(keysUpTo(2100)...)))
	for used, want := range map[uint64]bool{0: false, 10: true, 1060: false} {
		wasteful, err := New("/vectors", "ab", dimensions).Load(files, func(r Record) bool { return r.Key < used })
		require.NoError(t, err)
		assert.Equal(t, want, wasteful, used)
	}
}

func FuzzARecordIsFoundAfterAnyDamage(f *testing.F) {
	f.Add([]byte(marker))
	f.Fuzz(func(t *testing.T, damage []byte) {
		found, _ := decode(append(damage, encode(records(7))...), dimensions)
		require.NotEmpty(t, found)
		assert.EqualValues(t, 7, found[len(found)-1].Key)
	})
}
