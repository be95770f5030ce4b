package codec

import (
	"encoding/binary"
	"math/bits"

	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// Limits on any file that is read, imports included.
const (
	MaxFileBytes = 256 << 20
	MaxDepth     = 64
)

// CheckSize refuses a file of more than MaxFileBytes.
func CheckSize(size int) error {
	if size > MaxFileBytes {
		return fault.New(fault.TooLarge, lang.T("the file is over the limit of %d MiB", "文件超过了 %d MiB 的上限"), MaxFileBytes>>20)
	}
	return nil
}

// CheckDepth refuses JSON that nests deeper than MaxDepth, given that it already lies inside outer levels.
func CheckDepth(data []byte, outer int) error {
	if outer+countOpenings(data) <= MaxDepth {
		return nil
	}
	depth, inString := outer, false
	for i := 0; i < len(data); i++ {
		switch b := data[i]; {
		case b == '\\':
			i++
		case b == '"':
			inString = !inString
		case inString:
		case b == '}' || b == ']':
			depth--
		case b == '{' || b == '[':
			if depth++; depth > MaxDepth {
				return fault.New(fault.TooLarge, lang.T("the JSON nests deeper than %d levels", "JSON 嵌套超过了 %d 层"), MaxDepth)
			}
		}
	}
	return nil
}

// countOpenings gives no less than the number of "[" and "{". It reads eight bytes at a time, which bytes.Count does
// not in WebAssembly.
func countOpenings(data []byte) (count int) {
	const wordBytes, ones = 8, 0x0101010101010101
	for ; len(data) >= wordBytes; data = data[wordBytes:] {
		zeroIfOpening := (binary.LittleEndian.Uint64(data) | ones*('['^'{')) ^ ones*'{'
		count += bits.OnesCount64((zeroIfOpening - ones) &^ zeroIfOpening & (ones << 7))
	}
	return count + len(data)
}
