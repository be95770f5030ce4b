package agenda

import (
	"slices"
	"strconv"
	"strings"
)

// WaitsIn gives the id of a step's goal, if the step's turn has not come.
func (b *Book) WaitsIn(key string) (goalID string, waits bool) {
	dot := strings.LastIndexByte(key, '.')
	goal := b.Get(key[:max(dot, 0)])
	if goal == nil {
		return "", false
	}
	at := slices.IndexFunc(goal.Steps, func(s Step) bool { return strconv.Itoa(s.ID) == key[dot+1:] })
	return goal.ID, at >= 0 && at != goal.current() && goal.Steps[at].Status == Pending
}
