// SQLite's full-text search, tuned as well as it can be for these texts: pairs of Chinese characters, and English stems.
import { DatabaseSync } from 'node:sqlite'

function tokensOf(text) {
  return (text.toLowerCase().match(/\p{sc=Han}+|[^\P{L}\p{sc=Han}]+|\d+/gu) ?? []).flatMap((run) =>
    /^\p{sc=Han}{2}/u.test(run) ? Array.from(run.slice(1), (char, at) => run[at] + char) : run,
  )
}

export function fts5() {
  const database = new DatabaseSync(':memory:')
  database.exec("CREATE VIRTUAL TABLE said USING fts5(words, conversation UNINDEXED, tokenize = 'porter unicode61')")
  const insert = database.prepare('INSERT INTO said VALUES (?, ?)')
  const select = database.prepare('SELECT conversation FROM said WHERE said MATCH ? ORDER BY rank LIMIT ?')
  return {
    /** Takes pairs of a conversation's id and a text. */
    add(rows) {
      database.exec('BEGIN')
      for (const [id, text] of rows) insert.run(tokensOf(text).join(' '), id)
      database.exec('COMMIT')
    },
    search(query, limit) {
      const anyWord = Array.from(new Set(tokensOf(query)), (token) => `"${token}"`).join(' OR ')
      return select.all(anyWord, limit).map(({ conversation }) => conversation)
    },
  }
}
