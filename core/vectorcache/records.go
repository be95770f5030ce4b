package vectorcache

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
)

// A record is a marker, the key, the vector as little-endian float32s, and a CRC-32 of those.
// The marker lets a reader find its place again after a torn write.
const (
	marker        = "MKV1"
	vectorStart   = len(marker) + 8
	checksumBytes = 4
	float32Bytes  = 4
)

// Record is the vector of the text with a key.
type Record struct {
	Key    uint64
	Vector []byte
	// at is where it starts in what was decoded.
	at int
}

func recordSize(dimensions int) int { return vectorStart + dimensions*float32Bytes + checksumBytes }

func encode(records []Record) (content []byte) {
	for _, r := range records {
		start := len(content)
		content = append(binary.BigEndian.AppendUint64(append(content, marker...), r.Key), r.Vector...)
		content = binary.LittleEndian.AppendUint32(content, crc32.ChecksumIEEE(content[start:]))
	}
	return content
}

// decode finds the whole, undamaged records, and says where to go on: a record may begin in the last bytes, and end
// in the next slice or in a write that is under way.
func decode(content []byte, dimensions int) (records []Record, consumed int) {
	size := recordSize(dimensions)
	for at := 0; ; {
		next := bytes.Index(content[at:], []byte(marker))
		if next < 0 || at+next+size > len(content) {
			return records, max(at, len(content)-size+1)
		}
		at += next
		body := content[at : at+size-checksumBytes]
		if crc32.ChecksumIEEE(body) != binary.LittleEndian.Uint32(content[at+len(body):]) {
			at++
			continue
		}
		records = append(records, Record{binary.BigEndian.Uint64(body[len(marker):]), body[vectorStart:], at})
		at += size
	}
}
