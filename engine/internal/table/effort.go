package table

// Work on the graph is counted, not timed, so that every machine finds the same paths. A corner looked at counts 1.
const (
	lookCost = 40
	linkCost = 4
	testCost = 10
	// outlineCost is for each corner of a piece past plainCorners, since every leg near it is tested against them all.
	outlineCost, plainCorners = 3, 16
	// routerWork is what one router may spend on finding the very shortest paths.
	routerWork = 800_000
	// leastWork is what a search may spend once its router has spent that.
	leastWork = 20_000
	// usualModels is how many models may each have leastWork. More share as much, since each asks for its own paths.
	usualModels = 160
	// usualUnits is how many units may each have routerWork. More share as much, since one order can move them all.
	usualUnits = 16
	// crowdThrift is how many times less a router may spend in a crowd, where each unit asks for many paths.
	crowdThrift = 4
	// massThrift is how many times less again each of many units may spend, in a crowd on an intricate table.
	massThrift = 3
	// Where paths are dear, a router that is this many searches past its share gives each of the rest overdrawnThrift times less.
	overdraft       = 2
	overdrawnThrift = 8
)

// effort bounds a router's searches. What one has worked out costs the next nothing.
type effort struct {
	done, spare, least int
	dear               bool
}

func (t *Table) newEffort(crowded, oneOfMany bool) *effort {
	spare := routerWork * usualUnits / max(len(t.Units), usualUnits)
	if crowded {
		spare /= crowdThrift
	}
	if t.Intricate() {
		spare /= 2
	}
	models := 0
	for i := range t.Units {
		models += len(t.Units[i].Models)
	}
	e := &effort{spare: spare, least: leastWork * usualModels / max(models, usualModels), dear: crowded || t.Intricate()}
	if oneOfMany && crowded && t.Intricate() {
		e.spare, e.least = e.spare/massThrift, e.least/massThrift
	}
	if t.meter != nil {
		t.meter.efforts = append(t.meter.efforts, e)
	}
	return e
}

// grant gives the count at which a search that starts now must give up.
func (e *effort) grant(hasty bool) int {
	share, least := e.spare, e.least
	if hasty {
		share += share / 2
	}
	if e.dear && e.done > share+overdraft*least {
		least /= overdrawnThrift
	}
	return max(share, e.done+least)
}

// Meter adds up the work of finding paths on a table and its clones. It is not safe for concurrent use.
type Meter struct{ efforts []*effort }

// Meter starts to count. The table must not be one that others share.
func (t *Table) Meter() *Meter {
	t.meter = &Meter{}
	return t.meter
}

// Take gives the work done since the last Take.
func (m *Meter) Take() (work int) {
	for _, e := range m.efforts {
		work += e.done
	}
	m.efforts = nil
	return work
}
