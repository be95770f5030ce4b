package call

// Core has no clock, so work is counted in bytes of text gone through once.
const (
	bytesPerSlice = 64 << 10
	// bytesPerStep stands for what a record costs besides its text.
	bytesPerStep = 200
	// A change also checks, compares, stamps and writes its record.
	passesPerChange = 10
)

// Pace counts a step of long work on so many bytes, and pauses once a few milliseconds' worth have been done.
// Only an operation that needs the lock, or a steady store, may go on to use what it read before.
func (c *Context) Pace(bytes int) {
	if c.worked += bytesPerStep + bytes; c.worked < bytesPerSlice {
		return
	}
	if c.worked = 0; c.BeforePause != nil {
		c.BeforePause()
	}
	c.Disk.Pause()
}

// PaceChange is Pace for one of many changes to records. Call it only between two that each make sense alone.
func (c *Context) PaceChange(bytes int) { c.Pace(passesPerChange*(bytesPerStep+bytes) - bytesPerStep) }
