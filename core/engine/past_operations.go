package engine

import (
	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/extract"
	"dsh-mindkeep/core/learn"
	"dsh-mindkeep/core/past"
	"dsh-mindkeep/core/rank"
	"dsh-mindkeep/core/text"
)

type idsInput struct {
	IDs []string `json:"ids"`
}

type marksInput struct {
	Marks []string `json:"marks"`
}

type removedOutput struct {
	Removed int `json:"removed"`
}

type pointerInput struct {
	Messages []string `json:"messages"`
	// Spent is how much of injectMaxChars the message's recall has taken.
	Spent int `json:"spent,omitzero"`
}

type readerInput struct {
	Behind bool `json:"behind"`
}

type moreOutput struct {
	More bool `json:"more"`
}

type refusedOutput struct {
	Refused int `json:"refused"`
}

// PastBytes is how much of the index of past conversations has been read into memory.
func (e *Engine) PastBytes() int { return e.past.WordBytes }

func withPast[Out any](e *Engine, c *call.Context, work func(*past.Session) (Out, error)) (Out, error) {
	return past.Use(&e.past, c, e.places.StateDir, e.bank, work)
}

// onPast makes an operation of some work on the index of past conversations.
func onPast[In, Out any](work func(*past.Session, In) (Out, error)) func(*Engine, *call.Context, In) (Out, error) {
	return func(e *Engine, c *call.Context, in In) (Out, error) {
		return withPast(e, c, func(s *past.Session) (Out, error) { return work(s, in) })
	}
}

// takingAway is onPast for work that may take passages away. What was proposed from them goes too.
func takingAway[In, Out any](work func(*past.Session, In) (Out, error)) func(*Engine, *call.Context, In) (Out, error) {
	return func(e *Engine, c *call.Context, in In) (Out, error) {
		return withPast(e, c, func(s *past.Session) (Out, error) {
			out, err := work(s, in)
			if err == nil {
				_, err = learn.Open(c, e.bank, s, e.places.StateDir)
			}
			return out, err
		})
	}
}

var pastOperations = group{
	"addConversation": op[past.AddInput, past.Added]{
		description: "Add a conversation to the index, or more of one.",
		needs:       onDisk[past.AddInput],
		offRecord:   true,
		run:         onPast((*past.Session).Add),
	},
	"keepHidden": op[marksInput, none]{
		description: "Keep the marks that adding a conversation gave, so that what they hide stays hidden after a rebuild.",
		reads:       MemoryFile,
		needs:       locking[marksInput](MemoryFile),
		run: func(e *Engine, c *call.Context, in marksInput) (none, error) {
			return none{}, e.bank.Hide(c, in.Marks...)
		},
	},
	"removeConversations": op[idsInput, removedOutput]{
		description: "Take conversations out of the index.",
		needs:       onDisk[idsInput],
		run: takingAway(func(s *past.Session, in idsInput) (out removedOutput, err error) {
			out.Removed, err = s.Remove(in.IDs)
			return out, err
		}),
	},
	"tendConversations": op[none, moreOutput]{
		description: "Index what was added, or remove the index if it is turned off.",
		needs:       onDisk[none],
		run: takingAway(func(s *past.Session, _ none) (out moreOutput, err error) {
			out.More, err = s.Tend()
			return out, err
		}),
	},
	"forgetPassages": op[past.ForgetInput, past.Forgotten]{
		description: "Hide passages of past conversations for good.",
		reads:       MemoryFile,
		needs: func(in past.ForgetInput) Needs {
			if in.DryRun {
				return Needs{Disk: true}
			}
			return Needs{Lock: MemoryFile}
		},
		run: (*Engine).forgetPassages,
	},
	"noteReader": plain("Note whether the host has logs left to read, which a search of passages then says.",
		func(e *Engine, _ *call.Context, in readerInput) none {
			e.past.Behind = in.Behind
			return none{}
		}),
	"pointToPast": op[pointerInput, textOutput]{
		description: "Give a line that points to a passage, if the last message asks about the past and no memory answers it.",
		needs:       onDisk[pointerInput],
		offRecord:   true,
		run:         (*Engine).pointToPast,
	},
	"askedToRemember": plain("Say whether a person's message asks for something to be remembered.",
		func(_ *Engine, c *call.Context, in textOutput) extract.Asked { return extract.FindAsked(c, in.Text) }),
	"conversationStatus": op[past.StatusInput, past.Status]{
		description: "Count what is indexed.",
		needs:       onDisk[past.StatusInput],
		offRecord:   true,
		run:         onPast((*past.Session).Status),
	},
	"conversationTitles": op[idsInput, map[string]string]{
		description: "Give the titles of conversations, by id.",
		reads:       MemoryFile,
		needs:       onDisk[idsInput],
		run:         onPast(func(s *past.Session, in idsInput) (map[string]string, error) { return s.Titles(in.IDs) }),
	},
	"conversationRevisions": op[past.RevisionsInput, past.Revisions]{
		description: "Say which revision of each conversation from a source is indexed.",
		needs:       onDisk[past.RevisionsInput],
		run:         onPast((*past.Session).Revisions),
	},
	"unembeddedPassages": op[limitInput, past.Unembedded]{
		description: "List passages that have no vector yet.",
		needs:       onDisk[limitInput],
		run:         onPast(func(s *past.Session, in limitInput) (past.Unembedded, error) { return s.Unembedded(in.Limit) }),
	},
	"setPassageVectors": op[past.Embedded, refusedOutput]{
		description: "Take in the blob's vectors, one for each row.",
		needs:       onDisk[past.Embedded],
		run: func(e *Engine, c *call.Context, in past.Embedded) (refusedOutput, error) {
			refused, err := withPast(e, c, func(s *past.Session) (int, error) { return s.SetVectors(in, floatsOf(c.Blob)) })
			return refusedOutput{refused}, err
		},
	},
}

func (e *Engine) forgetPassages(c *call.Context, in past.ForgetInput) (past.Forgotten, error) {
	return takingAway((*past.Session).Forget)(e, c, in)
}

func (e *Engine) pointToPast(c *call.Context, in pointerInput) (out textOutput, err error) {
	if c.OffRecord || len(in.Messages) == 0 || !c.Settings.Memory || !c.Settings.InjectEnabled || e.bank.Damage() != nil {
		return out, nil //nolint:nilerr // With the memories unreadable, what is hidden is not known.
	}
	subject := past.Subject(c, in.Messages[len(in.Messages)-1])
	if subject == "" || len(e.bank.Search(c, rank.Query{Messages: in.Messages, Limit: 1, Unasked: true})) > 0 {
		return out, nil
	}
	line, err := onPast((*past.Session).Pointer)(e, c, subject)
	if in.Spent+text.Len(line) <= c.Settings.InjectMaxChars {
		out.Text = line
	}
	return out, err
}

func onDisk[In any](In) Needs { return Needs{Disk: true} }

// hideDeleted runs before every save. It takes out of the index the exchanges that saved or told the memories that have
// just been deleted, and removes an index that is turned off.
func (e *Engine) hideDeleted(c *call.Context) error {
	e.book.TakeStruckOut()
	if err := e.bank.HideStruckOut(c); err != nil {
		return err
	}
	gone := e.bank.TakeDeparted()
	if len(gone) == 0 && c.Settings.Conversations {
		return nil
	}
	_, err := takingAway(func(s *past.Session, gone []*entry.Entry) (none, error) { return none{}, s.HideRetellings(gone) })(e, c, gone)
	return err
}
