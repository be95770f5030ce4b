package inject

import (
	"iter"
	"regexp"
	"strings"

	"github.com/go-json-experiment/json"

	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// Layer says why a line was sent.
type Layer string

// The layers. A line under no heading of ours, as in a tool's reply, has none.
const (
	PinnedLayer      Layer = "pinned"
	TopicLayer       Layer = "topic"
	RecentLayer      Layer = "recent"
	FallbackLayer    Layer = "fallback"
	CorrectionsLayer Layer = "corrections"
)

var layerUnder = func() map[string]Layer {
	layers := map[string]Layer{}
	for heading, layer := range map[lang.Text]Layer{
		standingHeading: PinnedLayer, changesHeading: PinnedLayer, correctionsHeading: CorrectionsLayer,
		topicHeading: TopicLayer, recentHeading: RecentLayer, fallbackHeading: FallbackLayer,
	} {
		layers[heading.English], layers[heading.Chinese] = layer, layer
	}
	return layers
}()

// printedMessage finds a tool's message in a value that a model's program printed as JSON.
var printedMessage = regexp.MustCompile(`"message": ?("(?:[^"\\]|\\.)*")`)

// sentLine is one line of a text that the model was sent.
type sentLine struct {
	// id is that of the memory, goal, step or timer that the line shows, if any.
	id, text string
	layer    Layer
	// passage is what was quoted below the line: a page of a long entry.
	passage string
}

// linesIn reads texts of ours back.
func linesIn(texts ...string) iter.Seq[sentLine] {
	return func(yield func(sentLine) bool) {
		for _, sent := range texts {
			var layer Layer
			for lines := strings.Split(sent+printedMessages(sent), "\n"); len(lines) > 0; {
				l := sentLine{text: strings.TrimLeft(lines[0], " ")}
				l.passage, lines = unquote(lines[1:])
				if strings.HasPrefix(l.text, "#") {
					layer = layerUnder[l.text]
				}
				if id, isKeyed := render.IDOf(l.text); isKeyed {
					l.id, l.layer = id, layer
				}
				if !yield(l) {
					return
				}
			}
		}
	}
}

func printedMessages(output string) (messages string) {
	if !strings.Contains(output, `"message":`) {
		return ""
	}
	for line := range strings.Lines(output) {
		// What was stored may look like JSON too.
		if _, isKeyed := render.IDOf(strings.TrimLeft(line, " ")); isKeyed || strings.HasPrefix(line, "> ") {
			continue
		}
		for _, match := range printedMessage.FindAllStringSubmatch(line, -1) {
			var message string
			if json.Unmarshal([]byte(match[1]), &message) == nil {
				messages += "\n" + message
			}
		}
	}
	return messages
}

// unquote joins the quoted lines at the start as render.Inline would, and gives the others.
func unquote(lines []string) (passage string, rest []string) {
	var quoted []string
	for len(lines) > 0 && strings.HasPrefix(lines[0], "> ") {
		quoted, lines = append(quoted, lines[0][len("> "):]), lines[1:]
	}
	return render.Inline(strings.Join(quoted, "\n")), lines
}

// showsMemory tells an entry's line from others that start alike, such as a Markdown link or checkbox.
func (l sentLine) showsMemory() bool {
	_, rest, _ := strings.Cut(l.text, "]")
	return l.id != "" && (strings.HasPrefix(rest, " (") || strings.HasPrefix(rest, "（"))
}
