// What the map draws.

/** Has the map's worker note each frame. Gives a function that returns the notes since it was last called. */
export async function watchFrames(page) {
  const worker = page.workers().at(-1) ?? (await page.waitForEvent('worker'))
  await worker.evaluate(() => {
    const pen = globalThis.OffscreenCanvasRenderingContext2D.prototype
    const { clearRect, arc, lineTo, fillText } = pen
    let frame = { circles: [], labels: [], lines: 0 }
    globalThis.frames = []
    pen.clearRect = function (...area) {
      globalThis.frames.push((frame = { circles: [], labels: [], lines: 0 }))
      clearRect.apply(this, area)
    }
    pen.arc = function (x, y, radius, ...angles) {
      frame.circles.push({ x, y, radius, colour: this.fillStyle })
      arc.call(this, x, y, radius, ...angles)
    }
    pen.fillText = function (text, x, y) {
      frame.labels.push({ text, x, y })
      fillText.call(this, text, x, y)
    }
    pen.lineTo = function (x, y) {
      frame.lines++
      lineTo.call(this, x, y)
    }
  })
  return () => worker.evaluate(() => globalThis.frames.splice(0))
}
