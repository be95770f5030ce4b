// Package query works out what a search or the person's last messages ask for: terms, dates, and what kind of talk it is.
package query

import (
	"slices"
	"strings"
	"time"

	"dsh-mindkeep/core/text"
)

// Query is what some messages ask for. It is valid until its Reader reads again.
type Query struct {
	Clues
	Traits
	Dates []Date
	// Subject is the evidence that a text with every word would have, dates aside.
	Subject float32
}

// Request is the messages to read.
type Request struct {
	Messages []string  // the person's, latest last; one for a search
	Now      time.Time // carries their zone
	Unasked  bool      // they are talk, not a search
	// DateWords keeps words such as "last weekend" as clues. A question about a conversation often repeats its words.
	DateWords bool
	// Holds, if given, says whether any stored text has a term. A long word that none has may be a slip.
	Holds func(text.Term) bool
	// Resembling goes with Holds, and gives the words of stored texts that a word may be a slip for.
	Resembling func(word string) []string
}

// Reader reads messages. The zero value is ready to use.
type Reader struct {
	Tokeniser text.Tokeniser
	// A turn asks twice about the same messages: for the text to embed, and to search.
	messages []string
	topic    []message
	query    Query
}

// Read gives the query. With no messages it asks for nothing.
func (r *Reader) Read(request Request) *Query {
	q, topic := &r.query, r.topicOf(request.Messages)
	q.Reset()
	q.Traits, q.Dates, q.Subject = Traits{}, nil, 0
	if len(topic) == 0 {
		return q
	}
	q.Traits = traitsOf(topic, request.Unasked)
	words := wording{
		Query: q, tokeniser: &r.Tokeniser, holds: request.Holds, resembling: request.Resembling,
		dateWords: request.DateWords, counts: countingWords(topic, request.Unasked),
	}
	weight := float32(1)
	for _, m := range topic {
		dates := m.dates(&r.Tokeniser, request, weight)
		words.addMessage(m, dates, weight)
		q.Dates = append(q.Dates, dates...)
		// A bare "继续" takes nothing from the message before it.
		if m.hasSubject() {
			weight *= earlierMessageWeight
		}
	}
	return q
}

// EmbedText gives the text whose vector the messages need, or "" if none would help.
func (r *Reader) EmbedText(messages []string) string {
	var parts []string
	// The latest comes first, where a model that reads little still sees it.
	for _, m := range r.topicOf(messages) {
		if m.hasSubject() || m.asksAboutUser() {
			parts = append(parts, m.text)
		}
	}
	return strings.Join(parts, "\n")
}

func (r *Reader) topicOf(messages []string) []message {
	messages = messages[max(0, len(messages)-maxMessages):]
	if !slices.Equal(messages, r.messages) {
		r.messages, r.topic = slices.Clone(messages), currentTopic(&r.Tokeniser, messages)
	}
	return r.topic
}
