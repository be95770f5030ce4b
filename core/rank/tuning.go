package rank

import "time"

// Every tuned number of this package, but for the fitted ones in weights.go. docs/ranking.md says how to measure a change.

const day = int64(24 * time.Hour / time.Millisecond)

// Words.
const (
	// relevancePerNat puts BM25 on a scale where about 1 is a good match.
	relevancePerNat = 0.07
	// leastEntries is what a smaller store counts as: a handful of entries cannot show that a word is common.
	leastEntries = 32
	// A word that names a subject counts as if at most this share of the entries had it: a store may be all about it.
	commonestShare = 0.3
	// A word that more entries have does not single one out.
	fewHolders = 8
	// maxTitleBytes tells a title or label from a first paragraph.
	maxTitleBytes = 90
	// signRelevance is added for an error, path or symbol that an entry has.
	signRelevance = 1
	// Of a replaced entry and its successor, the one of the time asked about gets this many times the match of the former,
	// and the other less.
	askedTimeFactor, otherTimeFactor = 1.3, 0.7
)

// Dates.
const (
	// A date counts by itself about as much as four words that are as rare, and multiplies the other parts.
	dateBonus    = 0.3
	dateFactor   = 0.3
	dateEvidence = 0.6
	// idleDateWeight lets a date said in passing choose among equal matches.
	idleDateWeight = 0.15
	// A date with no year also means the same days in this many earlier years, less surely.
	earlierYears      = 5
	earlierYearFactor = 0.7
	// Plans, causes and reports lie some days from their event. Just outside a period an entry earns this share.
	nearMiss        = 0.4
	nearMissHalving = 3 * day
	nearMissReach   = 14 * day
	// A note that names days to come without their month ("tomorrow", 下个月) was saved at most this long before them.
	planningReach = 62 * day
	// For days gone by, only the notes of the week before are read.
	noticeReach = 7 * day
)

// Meaning.
const (
	// Cosines are worked out for this many entries that are near by their sketches, and this many that match by words.
	nearShortlist, wordShortlist = 128, 48
	// meaningWeight is the relevance of an entry that is as near as related texts are on average, before any cuts.
	meaningWeight = 1.8
	// fullMatchMeaningShare is what is left of that when the best match has every word.
	fullMatchMeaningShare = 0.2
	// briefMeaningCut is what a brief query loses of it: its few words score low even when they match.
	briefMeaningCut = 0.5
	// sentenceTerms is the length of an entry of one sentence.
	sentenceTerms = 60
	// storePrior is the number of vectors at which the store's own cosines count as much as the calibration.
	storePrior = 16
	// A model is ignored in a language where related texts lie fewer than uselessGap spreads above unrelated ones,
	// and fully trusted from soundGap.
	uselessGap, soundGap = 1.0, 3.0
)

// Association.
const (
	leaderCount    = 3
	feedbackTerms  = 8
	feedbackBytes  = 160 // of each leader: about a sentence, in Chinese or English
	feedbackWeight = 0.25
	occasionWeight = 0.4
	occasionReach  = 3 * day
)

// What a search needs to give any result.
const (
	// Evidence, against 1 for a rare word. Each tenfold growth of the store brings more chance matches.
	baseNeed, needPerDecade = 0.1, 0.12
	smallestStoreTerms      = 30
	// It is enough to have this share of a short query.
	enoughCoverage = 0.3
	// Nearness, from 0 for unrelated to 1 for as near as related texts are on average.
	baseNearness      = 0.5
	crowdNearness     = 0.04 // times the square of the common logarithm of the store's size
	gibberishNearness = 0.6  // a model puts what it cannot read near everything
)

// The share of the best match that lets a weaker one follow it. A brief query has one subject, so a weaker match has
// only a scrap of a word or a faint likeness. A long one touches on many things, each a small part of it.
const briefFloor, longSearchFloor, longMessageFloor = 0.7, 0.02, 0.4

// What is brought up unasked.
const (
	// weighed is how many of the best matches are given a likelihood.
	weighed = 16
	// Nothing is sent unless their likelihoods add up to leastExpected times a power of the store's size, as chance
	// matches grow with that. StrongLikelihood is always enough.
	leastExpected, crowdPower = 0.11, 0.2
	// An entry then needs a share of the highest likelihood, so that a plain answer comes with little else, and more
	// for each entry before it, so that a crowd of equal weak matches does not fill the budget.
	shareOfLikeliest, likelihoodPerPlace = 0.06, 0.008
	// spareEvidence lets an entry fill an opening whose message needs some other.
	spareEvidence = 0.5
	// leastSubject keeps a match on one everyday word from covering all of a message that has no other.
	leastSubject = 0.3
	// plannedLikelihood is the least for an entry that is planned for the days that a question asks about.
	plannedLikelihood = 0.3
	// StrongLikelihood marks the answer to a message.
	StrongLikelihood = 0.5
	// errorEvidence is what an entry with no sign needs to follow a tool's error, against 1 for a rare word that it alone has.
	errorEvidence = 1.6
	// signShortlist is how many entries are checked for the signs in a tool call or a paste.
	signShortlist = 24
)

// Prominence only reorders entries of like relevance, so its parts are small.
const (
	usualWeight   = 3
	weightStep    = 0.05
	recencyBonus  = 0.05
	promiseBonus  = 0.05
	expiredFactor = 0.5
	// recencyHalving is how long after its last use an entry has half of recencyBonus.
	recencyHalving = 30 * day
	// duplicateShare is about the share of their terms that near-duplicates have in common.
	duplicateShare = 0.75
)
