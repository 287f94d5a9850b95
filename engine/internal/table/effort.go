package table

// Work on the graph is counted, not timed, so that every machine finds the same paths. A corner looked at counts 1.
const (
	lookCost = 40
	linkCost = 4
	testCost = 10
	// routerWork is what one router may spend on finding the very shortest paths.
	routerWork = 800_000
	// leastWork is what any search may spend, however much others have.
	leastWork = 20_000
	// usualModels is how many models may each have leastWork. More share as much, since each asks for its own paths.
	usualModels = 120
	// usualUnits is how many units may each have routerWork. More share as much, since one order can move them all.
	usualUnits = 16
	// crowdThrift is how many times less a router may spend in a crowd, where each unit asks for many paths.
	crowdThrift = 4
)

// effort bounds a router's searches. What one has worked out costs the next nothing, so a path once found is found again.
type effort struct{ done, spare, least int }

func (t *Table) newEffort(crowded bool) *effort {
	spare := routerWork * usualUnits / max(len(t.Units), usualUnits)
	if crowded {
		spare /= crowdThrift
	} else if t.Intricate() {
		spare /= 2
	}
	models := 0
	for i := range t.Units {
		models += len(t.Units[i].Models)
	}
	return &effort{spare: spare, least: leastWork * usualModels / max(models, usualModels)}
}

// grant gives the count at which a search that starts now must give up.
func (e *effort) grant(hasty bool) int {
	if hasty {
		return max(e.spare+e.spare/2, e.done+e.least)
	}
	return max(e.spare, e.done+e.least)
}
