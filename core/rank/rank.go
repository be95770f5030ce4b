// Package rank is the one ranking function behind injection, the tools, the page and the command line.
package rank

import "time"

// Doc is what ranking knows of an entry.
type Doc struct {
	Text       string // title and text
	Tags, Cues []string
	// In epoch ms: when it was created, last used, and given its present words.
	At, LastUsedAt, WrittenAt int64
	Weight                    float64 // 1 to 5; 3 is usual
	Promise, Expired, Faded   bool
	Preference                bool
	Due                       bool // has a due date, which Query.DueIn is asked about
	Former                    bool // was replaced, so only a question about the past finds it
	Project                   bool // belongs to a codebase, so talk about code may well concern it
}

// Query asks for the entries that bear on a conversation, a tool call or a search.
type Query struct {
	Messages []string  // the user's messages, latest last; one for an explicit search
	Call     *Call     // in place of Messages
	Vector   []float32 // the vector of EmbedText(Messages), or nil
	Now      time.Time // carries the user's zone
	Limit    int       // the most hits to give
	// Unasked gives only the entries that are likely to be needed, where a search gives all that match.
	Unasked bool
	// Spares adds to those the matches that come close to them, with no likelihood.
	Spares bool
	// Weak makes a search give its best matches even if none is good.
	Weak bool
	// InProject says that the conversation is held in a codebase.
	InProject bool

	// Each of these may be nil.
	Allow     func(slot int) bool
	Sees      func(slot int) bool // is asked only about the entries of a project
	DueIn     func(slot int, from, to time.Time) bool
	Successor func(slot int) (next int, found bool) // what holds in place of a former entry
}

// Call is a finished tool call.
type Call struct{ Args, Output string }

// Hit is one relevant entry.
type Hit struct {
	Slot  int
	Score Breakdown
	// Likelihood estimates the chance that an entry brought up unasked is needed.
	Likelihood float64
}

// Breakdown explains a score:
//
//	Relevance = Words + Meaning + Date + Association
//	Total     = Relevance × (1 + Weight + Recency + Promise) × Expiry × Novelty
type Breakdown struct {
	Total       float64 `json:"total"`
	Relevance   float64 `json:"relevance"`
	Words       float64 `json:"words"`
	Meaning     float64 `json:"meaning"`
	Date        float64 `json:"date"`
	Association float64 `json:"association"`
	Weight      float64 `json:"weight"`
	Recency     float64 `json:"recency"`
	Promise     float64 `json:"promise"`
	Expiry      float64 `json:"expiry"`
	Novelty     float64 `json:"novelty"`
}
