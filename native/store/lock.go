package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/native/system"
)

const (
	// No write takes as long as lease, so an older claim is a dead process's whose id was given to another.
	lease    = 5 * time.Minute
	lockPoll = 4 * time.Millisecond
)

var claimName = regexp.MustCompile(`^\d{15}-(\d+)-([0-9a-f]{8})-[0-9a-f]{8}$`)

// lock is the path of a claim. Its process holds the lock while it is the only claim in its folder.
type lock string

// acquire follows the protocol of docs/storage.md: the oldest claim stays and the others step back, so nobody starves.
func acquire(folder string, wait time.Duration) (string, error) {
	start := time.Now()
	name := fmt.Sprintf("%015d-%d-%s-%08x", start.UnixMilli(), os.Getpid(), system.HostID(), rand.Uint32())
	claim := lock(filepath.Join(folder, name))
	if err := os.MkdirAll(folder, OwnerOnlyFolder); err != nil {
		return "", err
	}
	for {
		rival, staked, err := claim.stake()
		if err == nil && rival == "" {
			return string(claim), nil
		}
		if err == nil && time.Since(start) > wait {
			err = &disk.Failure{Cause: disk.Late, Reason: filepath.Join(folder, rival)}
		}
		if err != nil {
			claim.release()
			return "", err
		}
		if rival < name {
			claim.standBack(staked, start.Add(wait))
		} else {
			pause()
		}
	}
}

func pause() { time.Sleep(lockPoll/2 + rand.N(lockPoll)) }

// stake makes the claim and names the oldest other one. It also gives the time on the file system's clock, by which
// claims are dated and which need not be this process's.
func (l lock) stake() (rival string, staked time.Time, err error) {
	if err := os.WriteFile(string(l), nil, OwnerOnlyFile); err != nil {
		return "", staked, err
	}
	info, err := os.Stat(string(l))
	if err != nil {
		return "", staked, err
	}
	rival, err = l.oldestRival(info.ModTime())
	return rival, info.ModTime(), err
}

// standBack withdraws the claim for as long as there is an older one. If all who wait claimed again at each look,
// then with many of them on a slow disk the oldest would never find itself alone.
func (l lock) standBack(staked, deadline time.Time) {
	l.release()
	for time.Now().Before(deadline) {
		pause()
		if rival, err := l.oldestRival(staked); err != nil || rival == "" || rival > filepath.Base(string(l)) {
			return
		}
	}
}

// oldestRival also removes the claims of dead owners.
func (l lock) oldestRival(now time.Time) (string, error) {
	folder, ours := filepath.Split(string(l))
	entries, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	for _, entry := range entries {
		owner := claimName.FindStringSubmatch(entry.Name())
		if owner == nil || entry.Name() == ours {
			continue
		}
		path := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(path); {
		case errors.Is(err, fs.ErrNotExist):
		case err == nil && isAbandoned(now.Sub(info.ModTime()), owner[1], owner[2]):
			lock(path).release()
		default:
			return entry.Name(), nil
		}
	}
	return "", nil
}

func isAbandoned(age time.Duration, pid, host string) bool {
	if uptime, err := system.Uptime(); age > lease || err == nil && age > uptime {
		return true
	}
	// A process id says nothing about another host, such as a container that shares the folder.
	id, err := strconv.Atoi(pid)
	return host == system.HostID() && (err != nil || !system.IsRunning(id))
}

// release cannot fail: a claim that stays behind expires by itself.
func (l lock) release() {
	const tries = 4
	for attempt := range tries {
		if !system.IsTransient(os.Remove(string(l))) {
			return
		}
		time.Sleep(lockPoll << attempt)
	}
}
