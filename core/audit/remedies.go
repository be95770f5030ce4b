package audit

// Remedy is one change that puts a finding right: an action of the memory tool, "resolve", or "edit" for one by hand.
type Remedy struct {
	Action string `json:"action"`
	ID     string `json:"id"`
	// By is the entry that supersedes it.
	By string `json:"by,omitempty"`
}

// actionsByCode lists what can be done to each entry of a finding.
var actionsByCode = map[string][]string{
	duplicateText.code:           {"archive"},
	nearDuplicate.code:           {"archive"},
	emptyText.code:               {"edit", "delete"},
	holdsSecret.code:             {"edit", "delete"},
	unknownStatus.code:           {"archive"},
	danglingLink.code:            {"restore", "archive"},
	supersededWithoutTarget.code: {"restore", "archive"},
	archivedWithoutTime.code:     {"restore"},
	resolvedWithoutTime.code:     {"resolve", "restore"},
	usedBeforeCreated.code:       {"renew"},
	neverOrganized.code:          {"renew", "pin"},
	weak.code:                    {"renew", "pin"},
	pinsDoNotFit.code:            {"unpin", "edit"},
	dueNotReminded.code:          {"resolve", "edit"},
	neverRecalled.code:           {"edit", "archive"},
	textCut.code:                 {"edit"},
	unknownKind.code:             {"edit"},
	tooManyTags.code:             {"edit"},
	tagTooLong.code:              {"edit"},
	longText.code:                {"edit"},
	severalMatters.code:          {"edit"},
	noTags.code:                  {"edit"},
	noCues.code:                  {"edit"},
}

func remediesFor(f Finding) (remedies []Remedy) {
	ids := f.IDs
	switch {
	case f.Code == syncConflict.code:
		lost, won := ids[0], ids[1]
		return []Remedy{{"archive", lost, ""}, {"supersede", won, lost}}
	case f.Code == nearDuplicate.code && len(ids) == 2:
		return []Remedy{{"supersede", ids[0], ids[1]}, {"supersede", ids[1], ids[0]}}
	case ids == nil:
		ids = []string{f.ID}
	}
	for _, id := range ids {
		for _, action := range actionsByCode[f.Code] {
			remedies = append(remedies, Remedy{Action: action, ID: id})
		}
	}
	return remedies
}
