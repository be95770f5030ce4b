package engine

import (
	"reflect"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
)

// group is some rows of the table, by name. Each is in a file of its own.
type group = map[string]operation

// operations is the table of all that core can do.
var operations = group{}

// The table is filled here because some of its rows read it, which Go does not allow of an initialiser.
func init() {
	for _, rows := range []group{
		agendaOperations, chatOperations, cliOperations, clientOperations, commandOperations, exchangeOperations,
		folderOperations, heartbeatOperations, hostOperations, jobOperations, learnOperations,
		memoryOperations, modelOperations, pageOperations, pastOperations, rankingOperations, recallOperations,
		settingsOperations, turnOperations, vectorOperations, toolOperations,
	} {
		for name, row := range rows {
			if operations[name] != nil {
				panic("two operations are named " + name)
			}
			operations[name] = row
		}
	}
}

type operation interface {
	perform(e *Engine, c *call.Context, request Request) (Response, error)
	signature() (description string, input, output reflect.Type)
}

// op is an operation with typed input and output.
type op[In, Out any] struct {
	description string
	// reads is the file without which the answer would be wrong, if any.
	reads File
	// offRecord allows an operation on what is stored in a conversation that is off the record.
	offRecord bool
	needs     func(In) Needs
	run       func(e *Engine, c *call.Context, in In) (Out, error)
}

// plain makes an operation that needs nothing and cannot fail.
func plain[In, Out any](description string, answer func(*Engine, *call.Context, In) Out) op[In, Out] {
	return op[In, Out]{description: description, run: func(e *Engine, c *call.Context, in In) (Out, error) { return answer(e, c, in), nil }}
}

// reading is plain for an answer that would be wrong if the memories could not be read.
func reading[In, Out any](description string, answer func(*Engine, *call.Context, In) Out) op[In, Out] {
	o := plain(description, answer)
	o.reads = MemoryFile
	return o
}

// none is the input or output of an operation that has none.
type none struct{}

func (o op[In, Out]) signature() (description string, input, output reflect.Type) {
	return o.description, reflect.TypeFor[In](), reflect.TypeFor[Out]()
}

func (o op[In, Out]) perform(e *Engine, c *call.Context, request Request) (Response, error) {
	if c.OffRecord && (o.reads != "" || o.needs != nil) && !o.offRecord {
		if c.Actor == call.Person {
			return Response{}, fault.New(fault.Refused, offRecordState)
		}
		return Response{}, fault.New(fault.Refused, offRecordNotice)
	}
	var in In
	if len(request.Input) > 0 {
		if err := c.Codec.ReadStrict(request.Input, &in); err != nil {
			return Response{}, badInput(err)
		}
	}
	if o.reads != "" && e.files[o.reads].Damage() != nil {
		return Response{}, e.files[o.reads].Damage()
	}
	if o.needs != nil && !request.Prepared {
		if needs := o.needs(in); needs != (Needs{}) {
			return Response{Needs: needs}, nil
		}
	}
	out, err := o.run(e, c, in)
	if err == nil && c.Writer != "" {
		err = e.calendar().FinishTied(c)
	}
	if err == nil && c.Conversation != "" {
		e.bank.Told(c, told(out))
	}
	return Response{Result: &out}, err
}
