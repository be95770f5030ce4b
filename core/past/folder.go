package past

import (
	"errors"
	"slices"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// folder is where the index's files are. docs/conversations.md lists them.
type folder struct {
	files disk.Files
	path  string
}

const lockWaitMs = 15_000

// errDamaged says that a file is missing or not as it should be.
var errDamaged = errors.New("a file of the index is damaged")

// Unusable is the code of a failure to read or write the index's files.
const Unusable fault.Code = "index_unusable"

// explain words what the disk said.
func (f folder) explain(err error) error {
	if _, fromDisk := errors.AsType[*disk.Failure](err); !fromDisk && !errors.Is(err, errDamaged) {
		return err
	}
	return fault.New(Unusable, lang.T(
		"The index of past conversations in %s cannot be used: %v.", "无法使用 %s 中历史对话的索引：%v。"), f.path, err)
}

func (f folder) at(name string) string { return disk.Join(f.path, name) }

func (f folder) list() []string { return f.files.List(f.path) }

// survey lists the folder and gives the manifest's identity, if it has one, in one trip to the disk.
func (f folder) survey() (names []string, identity string) {
	replies := f.files.Do(disk.Call{Do: disk.List, Path: f.path}, disk.Call{Do: disk.Stat, Path: f.at(manifestName)})
	return slices.Sorted(slices.Values(replies[0].Names)), replies[1].Identity
}

// read gives nothing for a file that is missing.
func (f folder) read(name string) ([]byte, error) {
	content, err := f.files.Read(f.at(name))
	if disk.Is(err, disk.Missing) {
		return nil, nil
	}
	return content, err
}

// create waits until the content is safely on the disk.
func (f folder) create(name string, content []byte) error {
	return f.files.Do(disk.Call{Do: disk.Create, Path: f.at(name), Content: content})[0].Err()
}

func (f folder) remove(names ...string) error {
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = f.at(name)
	}
	return f.files.Remove(paths...)
}
