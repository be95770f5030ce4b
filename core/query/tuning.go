package query

// Every tuned number of this package. docs/ranking.md says how to measure a change.

// How much is read.
const (
	maxMessages = 4
	maxDates    = 8
	// Of a long message, this many characters are read at its start and at its end: what is pasted tends to lie between.
	latestEdgeChars  = 250
	earlierEdgeChars = 100
	// Of a paste that shows an error, the edges are cut shorter, to make room for the lines that show it.
	pasteEdgeChars = 80
	troubleChars   = 400
	// MaxScannedBytes is how much of a paste or a tool's output is scanned: half from its start, and half from its end.
	MaxScannedBytes = 256 << 10
	// Of that, this much is searched for the wording of errors. Paths and symbols are looked for in all of it.
	maxTroubleBytes = 16 << 10
	outputEdgeChars = 1500
	// maxArgsBytes has room for a path or a command, and not for the content of a file that is written.
	maxArgsBytes = 1000
	maxWorkClues = 1000
)

// What counts as a sign in a tool call or a paste.
const (
	leastPathBytes, leastCodeBytes         = 5, 5
	leastSymbolBytes, leastLoneSymbolBytes = 8, 11
	// The words in a row that a note must share with a line that reports an error, and with another.
	leastErrorWords, leastQuotedWords = 3, 4
	briefOutputLines                  = 20
	ordinaryWordWeight                = 0.3
)

// Weights for ordering, against 1 for a stem or for a pair inside a word.
const (
	earlierMessageWeight = 0.8
	charWeight           = 0.5
	shortOpeningWeight   = 0.2
	longOpeningWeight    = 0.3
	lightWordWeight      = 0.4
	straddlingPairWeight = 0.25
	repeatWeight         = 0.5
	partWeight           = 0.5 // of each part of a word in camelCase
	slipWeight           = 0.8 // of the word that a slip is taken for
)

// Evidence, against 1 for a rare word.
const (
	commonWordEvidence = 0.45
	stockWordEvidence  = 0.2 // times its own, for a Chinese word that many notes have
	leastEvidence      = 0.05
	// partEvidence is the share of a word's evidence that its characters, or its long opening, can give without it.
	partEvidence = 0.5
	// A Chinese word is no evidence if it makes up e^-everydaySurprise of all text, and full evidence at rareSurprise.
	everydaySurprise, rareSurprise = 6, 12
	// obscureShare is the share of all text below which a character is seldom typed on purpose.
	obscureShare = 1e-5
)

// A query is brief up to briefWords. A search is long from longSearchWords, and a message from longMessageWords.
const (
	briefWords                        = 6
	longSearchWords, longMessageWords = 8, 20
	charsPerWord                      = 1.6 // in Chinese
)

// A project's name of one word is unlikely to be meant otherwise from this length, in English and amid Chinese.
const leastNameBytes, leastForeignNameBytes = 6, 4
