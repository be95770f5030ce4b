package rank

// prominenceCeiling is above the prominence of a fresh promise of weight 5.
const prominenceCeiling = 1.01 + 2*weightStep + recencyBonus + promiseBonus

// Prominence is an entry's score when there is no query, and the factor on its relevance when there is one.
// Idle is the milliseconds since it was made or last used.
func Prominence(weight float64, promise, expired bool, idle int64) float64 {
	return (1 + weightPart(weight) + recencyPart(idle) + promisePart(promise)) * expiryFactor(expired)
}

func (d *Doc) prominence(now int64) float64 {
	return Prominence(d.Weight, d.Promise, d.Expired, d.idle(now))
}

func (d *Doc) idle(now int64) int64 { return now - max(d.At, d.LastUsedAt) }

func weightPart(weight float64) float64 { return float64(weightStep * (weight - usualWeight)) }

func recencyPart(idle int64) float64 {
	return recencyBonus * float64(recencyHalving) / float64(recencyHalving+max(0, idle))
}

func promisePart(promise bool) float64 {
	if promise {
		return promiseBonus
	}
	return 0
}

func expiryFactor(expired bool) float64 {
	if expired {
		return expiredFactor
	}
	return 1
}
