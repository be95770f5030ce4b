package index

// Wants says whether Offer might keep a slot with a score.
func (t *Top) Wants(score float64) bool {
	return t.limit > 0 && (!t.cutOff || score > t.kept[t.limit-1].score)
}
