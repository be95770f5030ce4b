package folder

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/store"
)

// mostHung is how many reads may hang at once. Each keeps one of the few threads that the host reads files on.
const mostHung = 2

var (
	// unfinished matches our files while we write them, and editors' swap files.
	unfinished = regexp.MustCompile(`^\..*\.(tmp|sw.)$`)
	// conflictName matches how drives go on from a file's stem: "(1)", "[Conflict]", " 2", "-LAPTOP" or their word for a conflict.
	conflictName = regexp.MustCompile(`^(?: ?[(（\[].*| \d+|-.*[A-Z\p{Han}].*)\.json$|(?i:conflict)|冲突|衝突`)
	backupName   = regexp.MustCompile(`(?i)\.(bak|orig|old|tmp)$|[~#]$|backup|备份`)
)

// sibling is a file beside the data files.
type sibling struct {
	path, name string
	look       disk.Reply
	seen       identity
	head       store.Head
	// mayBeCopy is true if it is JSON, or may grow to be. It can change while its folder does not.
	mayBeCopy               bool
	hung, dealtWith, failed bool
}

type siblings struct {
	found  []*sibling
	listed identity
	// settled is true once the folder has been listed twice with no change, as its time may lag behind a change.
	settled bool
	// merged are the identities of copies that the tables hold, and the last states do not yet.
	merged []string
}

func (f *file) stem() string { return strings.TrimSuffix(f.name, ".json") }

func (s *sibling) isConflictCopyOf(file *file) bool {
	rest, named := strings.CutPrefix(s.name, file.stem())
	return named && conflictName.MatchString(rest) && !backupName.MatchString(rest)
}

// belongsTo is true of a conflict copy whatever its store id, and of a copy of this store whatever its name.
func (s *sibling) belongsTo(file *file) bool {
	return s.head.Format == file.Head().Format && (s.isConflictCopyOf(file) || file.Includes(s.head.StoreID))
}

func (f *Folder) scan(c *call.Context, folder disk.Reply) {
	s := &f.siblings
	found := slices.DeleteFunc(slices.Clone(s.found), func(known *sibling) bool { return !known.mayBeCopy })
	unchanged := s.listed.matches(folder)
	if !unchanged || !s.settled {
		s.found, s.listed = f.list(c), identityOf(folder)
		found = s.found
	}
	paths := make([]string, len(found))
	for i, next := range found {
		paths[i] = next.path
	}
	hung := 0
	for i, look := range c.Disk.Hasty().Stat(paths...) {
		// What looks like a conflict copy is worth the risk of one more read that hangs.
		if next := found[i]; !next.seen.matches(look) && (hung == 0 || next.hung || hung < mostHung && f.isConflictCopy(next)) {
			next.read(c, look)
		}
		if found[i].hung {
			hung++
		}
	}
	s.settled = unchanged && hung == 0
}

func (f *Folder) isConflictCopy(s *sibling) bool {
	return slices.ContainsFunc(f.files, s.isConflictCopyOf)
}

// list gives those that hang first.
func (f *Folder) list(c *call.Context) (found []*sibling) {
	known := map[string]*sibling{}
	for _, s := range f.siblings.found {
		known[s.name] = s
	}
	for _, name := range c.Disk.Hasty().List(f.Dir) {
		switch s := known[name]; {
		case unfinished.MatchString(name) || f.isDataName(name):
		case s == nil:
			found = append(found, &sibling{path: disk.Join(f.Dir, name), name: name, seen: unknown})
		case s.hung:
			found = slices.Insert(found, 0, s)
		default:
			found = append(found, s)
		}
	}
	return found
}

func (s *sibling) read(c *call.Context, look disk.Reply) {
	*s = sibling{path: s.path, name: s.name, look: look, seen: identityOf(look)}
	if look.Kind != disk.IsFile {
		return
	}
	head, err := c.Disk.Hasty().ReadAt(s.path, 0, headBytes)
	if s.hung = disk.Is(err, disk.Late); err != nil {
		s.seen = unknown
		return
	}
	start := bytes.TrimLeft(head, " \t\r\n\x00\uFEFF")
	s.head, s.mayBeCopy = store.ReadHead(head), len(start) == 0 || start[0] == '{'
}

func (f *Folder) mergedList() string { return disk.Join(f.StateDir, "merged") }

// unmerged gives a copy that is new or has changed, with its file, or nothing.
func (f *Folder) unmerged(c *call.Context) (*sibling, *file) {
	var merged []string
	for _, s := range f.siblings.found {
		at := slices.IndexFunc(f.files, s.belongsTo)
		if s.dealtWith || at < 0 || f.files[at].Damage() != nil {
			continue
		}
		if merged == nil {
			list, _ := c.Disk.Read(f.mergedList()) // Merging a copy again changes nothing.
			merged = strings.Split(string(list), "\n")
		}
		if s.dealtWith = slices.Contains(merged, string(s.seen)); !s.dealtWith {
			return s, f.files[at]
		}
	}
	return nil, nil
}

// mergeCopies leaves each where it is, since it may be someone's own backup.
func (f *Folder) mergeCopies(c *call.Context) {
	for s, file := f.unmerged(c); s != nil; s, file = f.unmerged(c) {
		s.dealtWith = true
		source := store.OtherCopy
		if s.isConflictCopyOf(file) {
			source = store.ConflictCopy
		}
		var merged store.Merged
		content, err := c.Disk.Hasty().ReadSeen(s.path, s.look)
		if err == nil {
			merged, err = file.Merge(c, content, source, f.backUpBeforeShrinking(c))
		}
		if s.failed = err != nil; s.failed {
			if f.Report(unmergeable(s.path, err)); disk.Is(err, disk.Late) {
				s.seen, s.hung, f.siblings.settled = unknown, true, false
			}
			continue
		}
		if f.siblings.merged = append(f.siblings.merged, string(s.seen)+"\n"); merged.Changed {
			file.behind, file.lastBehind, file.adopted = true, true, nil
		}
	}
}

// Copies names the files that could bring something back.
type Copies struct {
	LatestBackup string `json:"latestBackup"`
	// ConflictCopies have been merged, and can be deleted.
	ConflictCopies []string `json:"conflictCopies"`
	// OtherStores are not this store, and so are not merged. They can be imported.
	OtherStores []string `json:"otherStores"`
}

// Copies is as of the last refresh.
func (f *Folder) Copies(c *call.Context) Copies {
	copies := Copies{LatestBackup: f.Backups("").Latest(c)}
	for _, s := range f.siblings.found {
		switch {
		case !slices.ContainsFunc(f.files, s.belongsTo):
			if s.head.StoreID != "" {
				copies.OtherStores = append(copies.OtherStores, s.path)
			}
		case s.dealtWith && !s.failed:
			copies.ConflictCopies = append(copies.ConflictCopies, s.path)
		}
	}
	for _, file := range f.files {
		copies.OtherStores = append(copies.OtherStores, f.formerLasts(c, file)...)
	}
	if !slices.ContainsFunc(f.files, func(file *file) bool { return !file.Blank() }) {
		copies.OtherStores = append(copies.OtherStores, f.storesElsewhere(c)...)
	}
	return copies
}

// storesElsewhere gives the last states of this computer's other folders, as when dir has just been changed.
func (f *Folder) storesElsewhere(c *call.Context) (paths []string) {
	stores, own := disk.Split(f.StateDir)
	for _, key := range c.Disk.List(stores) {
		for _, file := range f.files {
			if path := disk.Join(stores, key, "last", file.name); key != own && c.Disk.Exists(path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
