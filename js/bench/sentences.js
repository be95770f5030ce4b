// Made-up text for timing.
const COMMON_CHARACTERS = 3000

/** A seeded source of sentences of 15 to 54 Chinese characters, some far more frequent than others. */
export function sentences() {
  let seed = 1
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
  const character = () => String.fromCodePoint(0x4e00 + Math.floor(COMMON_CHARACTERS * random() ** 4))
  const clause = () => Array.from({ length: 7 + random() * 20 }, character).join('')
  return () => `${clause()}，${clause()}`
}

const [CUES, TAGS, HOURS] = [4, 2, 500]

/** Memories to import, with cues and tags, made over the last three weeks. Their ids are m0, m1 and so on. */
export function notes(count, fresh = sentences()) {
  const words = (length, chars) => Array.from({ length }, () => fresh().slice(0, chars))
  return Array.from({ length: count }, (_, i) => ({
    id: `m${i}`,
    text: fresh(),
    cues: words(CUES, 5),
    tags: words(TAGS, 1),
    createdAt: Date.now() - Math.round((i * HOURS * 3_600_000) / count),
  }))
}
