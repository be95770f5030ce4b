// Package audit finds what is certainly wrong in a store, and says how to put it right. docs/audit.md lists the findings.
package audit

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/entry"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/memory"
	"dsh-mindkeep/core/render"
)

const (
	maxPerCode = 50
	maxIDs     = 10
)

// Severity is how much a finding matters.
type Severity string

// The severities, the gravest first.
const (
	High   Severity = "high"
	Medium Severity = "medium"
	Low    Severity = "low"
	Advice Severity = "advice" // nothing is wrong
)

var severities = []Severity{High, Medium, Low, Advice}

// Input has the options of an audit.
type Input struct {
	// Doctor also asks for advice on how the memories are written.
	Doctor bool `json:"doctor,omitzero"`
}

// Finding is one problem, of one entry or of several.
type Finding struct {
	Code     string   `json:"code"`
	Severity Severity `json:"severity"`
	Message  string   `json:"message"`
	Fix      string   `json:"fix"`
	ID       string   `json:"id,omitempty"`
	IDs      []string `json:"ids,omitempty"`
	// Text is the opening of the entry's text.
	Text string `json:"text,omitempty"`
	// Remedies are the changes that would each put it right, as far as an operation can.
	Remedies []Remedy `json:"remedies,omitzero"`
}

// Counts counts the findings, listed or not.
type Counts struct {
	High   int `json:"high"`
	Medium int `json:"medium"`
	Low    int `json:"low"`
}

// Report is the result of an audit. Advice never makes it unclean.
type Report struct {
	Checked  int       `json:"checked"`
	Clean    bool      `json:"clean"`
	Counts   Counts    `json:"counts"`
	Findings []Finding `json:"findings"`
	Advice   []Finding `json:"advice"`
	// Omitted counts, by code, the findings that there was no room to list.
	Omitted map[string]int `json:"omitted"`
	Message string         `json:"message"`
}

// problem is a kind of finding. Its message may be a format.
type problem struct {
	code         string
	severity     Severity
	message, fix lang.Text
}

type auditor struct {
	context  *call.Context
	bank     *memory.Bank
	entries  []*entry.Entry
	found    []Finding
	perCode  map[string]int
	bySevere map[Severity]int
}

// Run audits the entries that the caller sees. PinsDropped has the ids that the standing block has no room for.
func Run(c *call.Context, bank *memory.Bank, pinsDropped []string, in Input) (Report, error) {
	a := &auditor{context: c, bank: bank, perCode: map[string]int{}, bySevere: map[Severity]int{}}
	for slot, e := range bank.All() {
		if !e.VisibleTo(c) {
			continue
		}
		c.Pace(len(bank.Stored(slot)))
		a.entries = append(a.entries, e)
		if err := a.checkEntry(slot, e); err != nil {
			return Report{}, err
		}
	}
	a.checkDuplicates()
	a.checkUpkeep()
	if len(pinsDropped) > 0 {
		a.reportAll(pinsDoNotFit, pinsDropped)
	}
	if in.Doctor {
		a.advise()
	}
	return a.result(), nil
}

func (a *auditor) report(p problem, e *entry.Entry, args ...any) {
	a.add(p, args, func(f *Finding) { f.ID, f.Text = e.ID, render.Excerpt(a.context, e.Text) })
}

// reportAll makes one finding of several entries. The message is a format for their number.
func (a *auditor) reportAll(p problem, ids []string) {
	a.add(p, []any{len(ids)}, func(f *Finding) { f.IDs = ids[:min(len(ids), maxIDs)] })
}

// reportAlike is reportAll for entries that have about the same text.
func (a *auditor) reportAlike(p problem, alike []*entry.Entry) {
	a.add(p, []any{len(alike)}, func(f *Finding) {
		f.IDs, f.Text = idsOf(alike[:min(len(alike), maxIDs)]), render.Excerpt(a.context, alike[0].Text)
	})
}

func (a *auditor) add(p problem, args []any, complete func(*Finding)) {
	a.bySevere[p.severity]++
	if a.perCode[p.code]++; a.perCode[p.code] > maxPerCode {
		return
	}
	finding := Finding{Code: p.code, Severity: p.severity, Message: a.context.Say(p.message, args...), Fix: a.context.Say(p.fix)}
	complete(&finding)
	finding.Remedies = remediesFor(finding)
	a.found = append(a.found, finding)
}

func idsOf(entries []*entry.Entry) []string {
	ids := make([]string, len(entries))
	for i, e := range entries {
		ids[i] = e.ID
	}
	return ids
}

func (a *auditor) result() Report {
	slices.SortStableFunc(a.found, func(x, y Finding) int {
		return cmp.Or(slices.Index(severities, x.Severity)-slices.Index(severities, y.Severity), strings.Compare(x.Code, y.Code))
	})
	r := Report{Checked: len(a.entries), Counts: Counts{a.bySevere[High], a.bySevere[Medium], a.bySevere[Low]}, Omitted: map[string]int{}}
	r.Clean = r.Counts == Counts{}
	for _, f := range a.found {
		if f.Severity == Advice {
			r.Advice = append(r.Advice, f)
		} else {
			r.Findings = append(r.Findings, f)
		}
	}
	for code, count := range a.perCode {
		if count > maxPerCode {
			r.Omitted[code] = count - maxPerCode
		}
	}
	r.Message = r.describe(a.context)
	return r
}

// describe gives each remedy once, after the findings that it is for.
func (r *Report) describe(c *call.Context) string {
	lines := []string{c.Say(lang.T("Entries checked: %d. No problems found.", "已检查 %d 条，没有发现问题。"), r.Checked)}
	if !r.Clean {
		lines[0] = c.Say(lang.T("Entries checked: %d. Problems: %d high, %d medium, %d low.", "已检查 %d 条。问题：高 %d，中 %d，低 %d。"),
			r.Checked, r.Counts.High, r.Counts.Medium, r.Counts.Low)
	}
	all := slices.Concat(r.Findings, r.Advice)
	for i, f := range all {
		if i == 0 || all[i-1].Code != f.Code {
			lines = append(lines, "", f.Code+" ("+string(f.Severity)+")")
		}
		lines = append(lines, "- "+render.Join(" · ", "["+cmp.Or(strings.Join(f.IDs, ", "), f.ID)+"]", f.Text, f.Message))
		if i+1 == len(all) || all[i+1].Fix != f.Fix {
			lines = append(lines, "  → "+f.Fix)
		}
	}
	for _, code := range slices.Sorted(maps.Keys(r.Omitted)) {
		lines = append(lines, c.Say(lang.T("Not listed: %d more of %s.", "另有 %d 条 %s 未列出。"), r.Omitted[code], code))
	}
	return strings.Join(lines, "\n")
}
