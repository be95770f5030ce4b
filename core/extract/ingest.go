package extract

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/codec"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

// maxReferences is how many entries one item may close.
const maxReferences = 20

// Ingested tells what a model's reply did to the store.
type Ingested struct {
	Saved    []memory.Outcome `json:"saved"`
	Resolved []memory.Outcome `json:"resolved"`
	Skipped  []Skipped        `json:"skipped"`
	Message  string           `json:"message"`
}

// Skipped is an item, or a part of one, that was not carried out.
type Skipped struct {
	// Item counts from 1.
	Item    int    `json:"item"`
	Message string `json:"message"`
}

type ingestion struct {
	Ingested
	context *call.Context
	bank    *memory.Bank
	number  int
}

// Ingest stores the memories of the reply in the blob, as remember would, and closes those that it says are finished.
func Ingest(c *call.Context, bank *memory.Bank) (Ingested, error) {
	reply, err := textOf(c)
	if err != nil {
		return Ingested{}, err
	}
	values, err := findItems(reply)
	if err != nil {
		return Ingested{}, err
	}
	in := &ingestion{context: c, bank: bank}
	for i, value := range values {
		if in.number = i + 1; i == maxItems {
			in.skip(lang.T("Only the first %d items are taken, of %d.", "只处理前 %d 项，共有 %d 项。").With(maxItems, len(values)))
			break
		}
		if err := in.take(value); err != nil {
			return Ingested{}, err
		}
	}
	in.Message = in.describe()
	return in.Ingested, nil
}

func (in *ingestion) take(value jsontext.Value) error {
	it, err := codec.ReadTyped[item](in.context.Codec, value)
	if err != nil {
		in.skip(codec.Explain(err))
		return nil
	}
	resolves := named(it.Resolves)
	if len(resolves) > maxReferences {
		in.skip(lang.T("resolves can name %d memories at most.", "resolves 最多只能列 %d 条。").With(maxReferences))
		return nil
	}
	// Closing comes first, so that a fragment of the old text cannot pick the new entry.
	for _, reference := range resolves {
		outcome, err := in.bank.Forget(in.context, memory.ForgetInput{Text: reference})
		if err == nil {
			in.Resolved = append(in.Resolved, outcome)
		} else if err := in.survive(err); err != nil {
			return err
		}
	}
	if it.words() == "" && len(resolves) > 0 {
		return nil
	}
	return in.survive(in.remember(it))
}

func named(given references) []string {
	return slices.DeleteFunc(given, func(reference string) bool { return strings.TrimSpace(reference) == "" })
}

func (in *ingestion) remember(it *item) error {
	said := it.input()
	outcome, err := in.bank.Remember(in.context, said, nil)
	if err != nil && slices.Contains([]fault.Code{fault.NotFound, fault.Ambiguous}, fault.Of(err).Code) {
		// What was learnt is worth keeping even if the model misnamed what it replaces.
		in.skip(lang.T("supersedes: %s", "supersedes：%s").With(fault.Of(err).Message))
		said.Supersedes = slices.DeleteFunc(said.Supersedes, func(id string) bool {
			_, err := in.bank.ByID(in.context, id)
			return err != nil
		})
		outcome, err = in.bank.Remember(in.context, said, nil)
	}
	if err == nil {
		in.Saved = append(in.Saved, outcome)
	}
	return err
}

// survive notes a refusal, which leaves the other items to go on. Any other failure ends the whole write.
func (in *ingestion) survive(err error) error {
	if err == nil || fault.Of(err).Code == fault.Internal {
		return err
	}
	in.skip(fault.Of(err).Message)
	return nil
}

func (in *ingestion) skip(why lang.Text) {
	in.Skipped = append(in.Skipped, Skipped{in.number, in.context.Say(why)})
}

func (in *ingestion) describe() string {
	c := in.context
	lines := []string{c.Say(lang.T(
		"Saved %d, closed %d, skipped %d.",
		"记住 %d 条，结案 %d 条，跳过 %d 项。"), len(in.Saved), len(in.Resolved), len(in.Skipped))}
	for _, outcome := range slices.Concat(in.Saved, in.Resolved) {
		lines = append(lines, in.bank.Line(c, in.bank.Get(outcome.ID)))
	}
	for _, skipped := range in.Skipped {
		lines = append(lines, c.Say(lang.T("Item %d: %s", "第 %d 项：%s"), skipped.Item, skipped.Message))
	}
	return render.Join("\n", lines...)
}
