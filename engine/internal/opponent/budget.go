package opponent

import "umpire/engine/internal/table"

// Finding paths for a large unit in a crowd can cost the referee a thousand times what it usually does.
// A search thinks of no more orders once that work passes proposingWork, and ends once it passes searchWork.
const proposingWork, searchWork = 4_000_000, 8_000_000

// budget counts that work for one search.
type budget struct {
	meter *table.Meter
	work  int
}

func (b *budget) past(limit int) bool {
	b.work += b.meter.Take()
	return b.work > limit
}
