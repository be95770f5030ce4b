package store

import (
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestManyWhoWaitAllGetTheLockOneAtATime(t *testing.T) {
	folder := t.TempDir()
	var holders atomic.Int32
	var waiters sync.WaitGroup
	for range 100 {
		waiters.Go(func() {
			if held, err := acquire(folder, time.Minute); assert.NoError(t, err) {
				assert.EqualValues(t, 1, holders.Add(1))
				pause()
				holders.Add(-1)
				lock(held).release()
			}
		})
	}
	waiters.Wait()
	assert.Empty(t, Files.List(folder))
}
