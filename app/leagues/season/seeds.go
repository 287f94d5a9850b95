package season

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"umpire/internal/lists"
)

// inBracket reports whether a knockout has been seeded.
func (l *League) inBracket() bool { return l.seeds != nil && l.Format != Campaign }

func (l *League) shuffled(players []Player) []Player {
	rand.New(rand.NewPCG(l.Seed, uint64(l.Round))).Shuffle(len(players), func(i, j int) {
		players[i], players[j] = players[j], players[i]
	})
	return players
}

// ByRating orders the players for seeding: the best rated first, and by lot among equals.
func (l *League) ByRating(ratings map[Player]Rating) []Player {
	players := l.shuffled(l.ready())
	slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(ratings[b].Rounded(), ratings[a].Rounded()) })
	return players
}

// firstSeeding places the players of a knockout or a campaign that has just started.
func (l *League) firstSeeding() (Event, bool) {
	if l.Stage != Running || l.seeds != nil || l.Format != Knockout && l.Format != Campaign {
		return Event{}, false
	}
	players := l.shuffled(l.ready())
	if l.Format == Knockout {
		place := func(p Player) uint { return uint(slices.Index(l.seeding, p)) } // The unlisted come last.
		slices.SortStableFunc(players, func(a, b Player) int { return cmp.Compare(place(a), place(b)) })
	}
	return Event{Kind: Seeded, Players: players}, len(players) >= 2
}

// qualifiers lists those who make the cut, the best first.
func (l *League) qualifiers() []Player {
	table := l.tally()
	l.rank(table, byPoints)
	table = lists.Filter(table, func(s Standing) bool { return l.active(s.Player) && !l.absent(s.Player) && s.Played() > 0 })
	best := lists.Map(table, func(s Standing) Player { return s.Player })
	return best[:min(l.Cut, len(best))]
}

// reseeding makes the cut again after a change to the table, while that costs no result.
func (l *League) reseeding() (Event, bool) {
	if l.Stage != Running || l.Cut == 0 || !l.tableMoved || !l.inBracket() || l.checkReseed() != nil {
		return Event{}, false
	}
	seeds := l.qualifiers()
	return Event{Kind: Seeded, Players: seeds}, len(seeds) == len(l.seeds) && !slices.Equal(seeds, l.seeds)
}

func (l *League) checkReseed() error {
	if l.Round > l.cutAfter+1 || slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Phase != "" && m.fixed() }) {
		return refuse("A knockout match has a result or a report, so the bracket cannot be rearranged.")
	}
	return nil
}

// checkSeeds allows Nobody, for a place that is empty.
func (l *League) checkSeeds(seeds []Player) error {
	for i, p := range seeds {
		if p != Nobody && (!l.joined(p) || slices.Contains(seeds[:i], p)) {
			return refuse("Each seed must be a different player of the league.")
		}
	}
	return nil
}

func (l *League) seed(e Event) error {
	err := l.checkSeeds(e.Players)
	switch {
	case err != nil:
	case l.Stage != Running || len(e.Players) < 2:
		err = refuse("Seeding needs a league that is running, with at least 2 players.")
	case l.inBracket():
		err = l.checkReseed()
	case l.seeds != nil || l.Format != Knockout && l.Format != Campaign && (l.Cut == 0 || !l.RoundOver()):
		err = refuse("This league cannot be seeded now.")
	default:
		l.cutAfter = l.Round
	}
	if err == nil {
		l.seeds, l.tableMoved, l.Draft = e.Players, false, nil
	}
	return err
}

// swapSeeds also lets a player who missed the cut take a seed's place.
func (l *League) swapSeeds(a, b Player) (Event, error) {
	if !slices.Contains(l.seeds, a) && !slices.Contains(l.seeds, b) {
		return Event{}, refuse("Neither player is in the bracket.")
	}
	if table := l.tally(); l.Cut != 0 && min(table[a-1].Played(), table[b-1].Played()) == 0 {
		return Event{}, refuse("A player who has no result in the league cannot make the cut.")
	}
	return Event{Kind: Seeded, Players: lists.Map(l.seeds, func(p Player) Player { return swapped(p, a, b) })}, nil
}

// firstOpponent gives whom a player's seed has them meet first, or Nobody.
func (l *League) firstOpponent(p Player) Player {
	seed := slices.Index(l.seeds, p)
	if other := 1<<roundsToFindAWinner(len(l.seeds)) - 1 - seed; seed >= 0 && other < len(l.seeds) {
		return l.seeds[other]
	}
	return Nobody
}

func (l *League) seedTogether(a, b Player) (Event, error) {
	switch {
	case l.firstOpponent(a) == b:
		return Event{}, refuse("The round is already paired that way.")
	case l.firstOpponent(a) != Nobody:
		return l.swapSeeds(l.firstOpponent(a), b)
	case l.firstOpponent(b) != Nobody:
		return l.swapSeeds(l.firstOpponent(b), a)
	}
	return Event{}, refuse("Neither has a game in the bracket's first round. Swap one of them with a player who has.")
}

// seedForBye takes the bye of the lowest seed who has one.
func (l *League) seedForBye(p Player) (Event, error) {
	if l.firstOpponent(p) == Nobody {
		return Event{}, refuse("That player has no game in the bracket's first round.")
	}
	for _, other := range slices.Backward(l.seeds) {
		if other != Nobody && l.firstOpponent(other) == Nobody {
			return l.swapSeeds(p, other)
		}
	}
	return Event{}, refuse("This bracket is full, so it has no bye to give. The opponent can forfeit.")
}
