package engine

import (
	"iter"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/disk"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
)

// job is a request that is performed for a host that cannot wait inside a call. It is a disk.Disk that hands the
// calls out, and goes on when the replies come in.
type job struct {
	engine   *Engine
	next     func() ([]disk.Call, bool)
	suspend  func([]disk.Call) bool
	calls    []disk.Call
	replies  []disk.Reply
	response jsontext.Value
	blob     []byte
}

func (j *job) Do(calls ...disk.Call) []disk.Reply {
	if len(calls) == 0 {
		return nil
	}
	blob := j.engine.blob
	j.suspend(calls)
	j.engine.blob = blob
	return j.replies
}

type beginInput struct {
	Request jsontext.Value `json:"request"`
}

type resumeInput struct {
	Job int `json:"job"`
	// The blob has the contents that were read, each of its reply's size.
	Replies []disk.Reply `json:"replies"`
}

// progress has either the calls that a job waits for, with their content as the blob, or its response and blob.
type progress struct {
	Job      int            `json:"job"`
	Calls    []disk.Call    `json:"calls,omitempty"`
	Response jsontext.Value `json:"response,omitzero"`
}

var jobOperations = group{
	"begin": op[beginInput, progress]{
		description: "Perform a request with the disk, as a job that hands out its calls.",
		run: func(e *Engine, c *call.Context, in beginInput) (progress, error) {
			j := &job{engine: e}
			// The host takes every job to its end, so none has to be stopped.
			j.next, _ = iter.Pull(func(suspend func([]disk.Call) bool) {
				j.suspend = suspend
				j.response, j.blob = e.Perform(j, in.Request, c.Blob)
			})
			if e.lastJob++; e.jobs == nil {
				e.jobs = map[int]*job{}
			}
			e.jobs[e.lastJob] = j
			return e.advance(e.lastJob), nil
		},
	},
	"resume": op[resumeInput, progress]{
		description: "Give a job the replies to its calls.",
		run: func(e *Engine, c *call.Context, in resumeInput) (progress, error) {
			j, contents := e.jobs[in.Job], c.Blob
			if j == nil || len(in.Replies) != len(j.calls) {
				return progress{}, fault.New(fault.Internal, lang.T("No job waits for these replies.", "没有任务在等待这些回复。"))
			}
			for i, reply := range in.Replies {
				if j.calls[i].Do == disk.Read && reply.Failure == nil {
					in.Replies[i].Content, contents = contents[:reply.Size:reply.Size], contents[reply.Size:]
				}
			}
			j.replies = in.Replies
			return e.advance(in.Job), nil
		},
	},
}

func (e *Engine) advance(number int) progress {
	j := e.jobs[number]
	calls, waiting := j.next()
	if j.calls, j.replies, e.blob = calls, nil, nil; !waiting {
		delete(e.jobs, number)
		e.blob = j.blob
		return progress{Job: number, Response: j.response}
	}
	for _, next := range calls {
		if next.Content != nil {
			e.blob = next.Content
		}
	}
	return progress{Job: number, Calls: calls}
}
