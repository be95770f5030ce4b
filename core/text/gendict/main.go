// Command gendict trims gse's Chinese dictionary and OpenCC's table of characters into the files that package text embeds.
package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/longbridgeapp/opencc"
)

const (
	unitBits          = 16
	maxWordChars      = 4
	firstHan, lastHan = 0x4E00, 0x9FFF
)

// minCount is the lowest count of a word that is worth keeping.
const minCount = 10

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gendict <output folder>")
	}
	if err := generate(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func generate(folder string) error {
	module, err := exec.Command("go", "list", "-tags", "ne", "-f", "{{.Dir}}", "github.com/go-ego/gse").Output()
	if err != nil {
		return fmt.Errorf("finding gse's source: %w", err)
	}
	counts, err := readCounts(filepath.Join(strings.TrimSpace(string(module)), "data", "dict", "zh", "s_1.txt"))
	if err != nil {
		return err
	}
	simplified, err := simplifiedForms()
	if err != nil {
		return err
	}
	return errors.Join(
		os.MkdirAll(folder, 0o755),
		os.WriteFile(filepath.Join(folder, "dictionary.bin"), encode(counts), 0o644),
		os.WriteFile(filepath.Join(folder, "simplified.bin"), simplified, 0o644),
	)
}

// simplifiedForms gives OpenCC's simplified form of each character, or zero where it has no other.
func simplifiedForms() (table []byte, err error) {
	converter, err := opencc.New("t2s")
	if err != nil {
		return nil, err
	}
	for char := rune(firstHan); char <= lastHan; char++ {
		// The simplified form of a few characters has a simpler one still.
		once, firstErr := converter.Convert(string(char))
		twice, err := converter.Convert(once)
		if err := errors.Join(firstErr, err); err != nil {
			return nil, err
		}
		simple := []rune(twice)[0]
		if simple == char || simple < firstHan || simple > lastHan {
			simple = 0
		}
		table = binary.BigEndian.AppendUint16(table, uint16(simple))
	}
	return table, nil
}

// readCounts reads a list of "word count tag" lines.
func readCounts(path string) (map[uint64]uint32, error) {
	list, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	counts := map[uint64]uint32{}
	for line := range strings.Lines(string(list)) {
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		key, ok := keyOf([]rune(word))
		if !ok || counts[key] > 0 {
			continue
		}
		digits, _, _ := strings.Cut(rest, " ")
		count, err := strconv.ParseUint(digits, 10, 32)
		if err != nil {
			return nil, fmt.Errorf("%s: count of %s: %w", path, word, err)
		}
		if count >= minCount {
			counts[key] = uint32(count)
		}
	}
	return counts, nil
}

func encode(counts map[uint64]uint32) []byte {
	keys := slices.Sorted(maps.Keys(counts))
	var file []byte
	for i, count := range charCounts(counts) {
		first, _ := slices.BinarySearch(keys, uint64(firstHan+i)<<(unitBits*(maxWordChars-1)))
		file = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(file, uint32(first)), count)
	}
	for _, key := range keys {
		file = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint64(file, key), counts[key])
	}
	return file
}

// charCounts gives a count for each character, and one more for the head that closes the list.
func charCounts(wordCounts map[uint64]uint32) []uint32 {
	counts := make([]uint32, lastHan-firstHan+2)
	for key, count := range wordCounts {
		for ; key != 0; key >>= unitBits {
			if char := uint16(key); char != 0 {
				counts[char-firstHan] += count
			}
		}
	}
	return counts
}

func keyOf(word []rune) (key uint64, ok bool) {
	if len(word) == 0 || len(word) > maxWordChars {
		return 0, false
	}
	for i, r := range word {
		if r < firstHan || r > lastHan {
			return 0, false
		}
		key |= uint64(r) << (unitBits * (maxWordChars - 1 - i))
	}
	return key, true
}
