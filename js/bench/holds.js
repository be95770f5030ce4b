// How long the event loop is held. It counts this thread's processor time, which other programs hardly disturb.

export function threadMs() {
  const { user, system } = process.threadCpuUsage()
  return (user + system) / 1000
}

/** Starts to watch. The function that it returns gives the longest hold, in ms, since it was last called. */
export function watchHolds() {
  let [last, longest] = [threadMs(), 0]
  const tick = () => {
    const now = threadMs()
    ;[last, longest] = [now, Math.max(longest, now - last)]
  }
  setInterval(tick, 1).unref()
  return () => {
    tick()
    const held = longest
    longest = 0
    return held
  }
}
