package agenda

import (
	"slices"
	"strings"

	"dsh-mindkeep/core/call"
	"dsh-mindkeep/core/fault"
	"dsh-mindkeep/core/lang"
	"dsh-mindkeep/core/render"
)

// reads lists the parameters that each action uses.
var reads = map[Action][]string{
	Create:   {"objective", "steps", "promise"},
	List:     {"plan_id", "all"},
	Complete: {"plan_id", "step_id", "evidence"},
	Block:    {"plan_id", "step_id", "missing", "reason"},
	Unblock:  {"plan_id", "step_id"},
	Add:      {"plan_id", "title", "dueAt", "promise"},
	Finish:   {"plan_id", "note"},
	Abandon:  {"plan_id", "reason"},
	SetTimer: {"at", "reason", "scope"},
	Skip:     {"timer_id", "at"},
	Snooze:   {"timer_id", "at", "from"},
	Upcoming: {"at"},
	Undo:     {"plan_id"},
	Cancel:   {"timer_id", "at", "reason"},
}

// withoutSynonyms moves words that were given under another name to the parameter that the action reads.
// A name that could be meant to pick out a goal or a step is never one of those.
func (in Input) withoutSynonyms() Input {
	switch in.Action {
	case Create:
		fill(&in.Objective, &in.Title)
	case Complete:
		gather(&in.Evidence, &in.Reason, &in.Note)
	case Block, Abandon:
		gather(&in.Reason, &in.Note)
	case Finish:
		gather(&in.Note, &in.Reason, &in.Evidence)
	case SetTimer:
		fill(&in.At, &in.DueAt)
		gather(&in.Reason, &in.Title, &in.Objective, &in.Note)
	case Cancel:
		fill(&in.TimerID, &in.PlanID)
		fill(&in.At, &in.DueAt)
		fill(&in.Reason, &in.Title)
	case Skip, Snooze, Upcoming:
		fill(&in.TimerID, &in.PlanID)
		fill(&in.At, &in.DueAt)
	case Undo:
		fill(&in.PlanID, &in.TimerID)
	case List, Unblock, Add:
	}
	return in
}

// fill is for a parameter that has one value: a synonym that disagrees with it stays, and is refused.
func fill(parameter, synonym *string) {
	if !isGiven(*parameter) || *parameter == *synonym {
		*parameter, *synonym = *synonym, ""
	}
}

// gather is for free words, all of which are kept.
func gather(parameter *string, synonyms ...*string) {
	words := []string{*parameter}
	for _, synonym := range synonyms {
		words, *synonym = append(words, *synonym), ""
	}
	*parameter = render.Join("; ", slices.Compact(withoutBlanks(words))...)
}

func isGiven(words ...string) bool { return len(withoutBlanks(words)) > 0 }

// checkParameters refuses what an action would ignore: it would then act on the wrong thing, or lose words.
func (in Input) checkParameters() error {
	ignored := call.Ignored(map[string]bool{
		"plan_id": isGiven(in.PlanID), "step_id": in.StepID != 0, "objective": isGiven(in.Objective), "steps": isGiven(in.Steps...),
		"title": isGiven(in.Title), "dueAt": isGiven(in.DueAt), "evidence": isGiven(in.Evidence), "missing": isGiven(in.Missing...),
		"reason": isGiven(in.Reason), "note": isGiven(in.Note), "at": isGiven(in.At), "timer_id": isGiven(in.TimerID), "all": in.All,
		"scope": in.Scope != "", "from": isGiven(in.From), "promise": isGiven(in.Promise),
	}, reads[in.Action])
	if ignored == "" {
		return nil
	}
	refusal := lang.T("%s does not take %s, so nothing was changed. It takes %s.", "%s 不接受 %s，未做任何修改。它接受的参数是 %s。").
		With(in.Action, ignored, strings.Join(reads[in.Action], ", "))
	if in.Action == Finish || in.Action == Abandon {
		refusal = lang.T(
			"%s It closes a whole goal; for one step, use done or block.",
			"%s它会关闭整个目标；只针对一步请用 done 或 block。").With(refusal)
	}
	return fault.New(fault.InvalidInput, refusal)
}
