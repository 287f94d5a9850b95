package season

import (
	"slices"

	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
)

// campaignRounds is the usual length of a campaign.
const campaignRounds = 6

func (l *League) attack(e Event) error {
	switch err := l.requireActive(e); {
	case err != nil:
		return err
	case l.grid().size == 0 || l.Stage != Running:
		return refuse("Only a campaign that has started has territories to attack.")
	case l.InLastRound():
		return refuse("This is the campaign's last round, so there is no attack left to order.")
	case e.Territory < 0 || int(e.Territory) > l.grid().size:
		return refuse("The map has no territory %d.", e.Territory)
	case e.Territory != 0 && !slices.Contains(l.holdings().targets(e.Player), e.Territory):
		return l.refuseAttack(e.Player, e.Territory)
	}
	l.Entrants[e.Player-1].Target = e.Territory
	return nil
}

func (l *League) refuseAttack(p Player, id TerritoryID) error {
	h, why := l.holdings(), "cannot be attacked, since it borders none of your land"
	if h.holder[id] == p {
		why = "cannot be attacked, since it is yours"
	}
	targets := lists.Map(h.targets(p), l.TerritoryName)
	if len(targets) == 0 {
		return refuse("%s %s. You hold the whole map.", l.TerritoryName(id), why)
	}
	return refuse("%s %s. Try %s.", l.TerritoryName(id), why, names.Or(targets[:min(len(targets), problemsShown)]))
}

// Lapsed gives the events that close a campaign's round at its deadline. A report stands, and any
// other match is forfeited by both, which leaves the map alone. A dispute stays open for an organiser.
func (l *League) Lapsed() (events []Event) {
	if l.Format != Campaign || l.Stage != Running {
		return nil
	}
	for _, m := range l.Unfinished() {
		result := Result{Basis: Forfeit}
		if m.Report.By != Nobody {
			result = m.Report.Result
		}
		if events = append(events, Event{Kind: Decided, Match: m.ID, Result: result}); m.Disputed {
			events = append(events, Event{Kind: Disputed, Match: m.ID, Player: m.DisputedBy})
		}
	}
	return events
}

// stakesHold reports whether a match's territories are still its players' to lose.
func (h holdings) stakesHold(m Match) bool {
	defender := h.holder[m.Territory]
	return (defender == Nobody || defender == m.Players.Blue) && (m.From == 0 || h.holder[m.From] == m.Players.Red)
}

// front is what each player can do in a round.
type front struct {
	holdings
	targets map[Player][]TerritoryID
	// ordered holds the orders that the map still allows.
	ordered map[Player]TerritoryID
}

func (l *League) front() front {
	f := front{l.holdings(), map[Player][]TerritoryID{}, map[Player]TerritoryID{}}
	for _, p := range l.Active() {
		if f.targets[p] = f.holdings.targets(p); slices.Contains(f.targets[p], l.Entrant(p).Target) {
			f.ordered[p] = l.Entrant(p).Target
		}
	}
	return f
}

// claim is how good a reason a player has to be the one who attacks another.
func (f front) claim(attacker, defender Player) int {
	switch order := f.ordered[attacker]; {
	case order != 0 && f.holder[order] == defender:
		return 3
	case f.land(attacker) == nil:
		return 2
	case order != 0 && f.holder[order] == Nobody:
		return 1
	default:
		return 0
	}
}

// The worth of a pair in a campaign's round. Any pair is worth more than leaving two players out.
const (
	anyPairWorth  = 1_000_000
	earlierByeFee = 5_000
	orderWorth    = 1_000
	borderWorth   = 100
	lastRoundFee  = 40
	earlierFee    = 5
	mostEarlier   = 8
)

// pairNeighbours shares out byes, follows orders, has neighbours meet and varies opponents, in that order of weight.
func (l *League) pairNeighbours(players []Player, h history) (pairs []Match) {
	f, worth := l.front(), map[[2]Player]int64{}
	for _, p := range players {
		for _, id := range f.targets[p] {
			if holder := f.holder[id]; holder != Nobody {
				worth[pairOf(p, holder)] = borderWorth
			}
		}
	}
	for p, id := range f.ordered {
		if holder := f.holder[id]; holder != Nobody {
			worth[pairOf(p, holder)] += orderWorth
		}
	}
	for _, m := range l.matchesOf(l.Round) {
		worth[pairOf(m.Players.Red, m.Players.Blue)] -= lastRoundFee
	}
	if players = l.shuffled(players); len(players)%2 == 1 {
		players = append(players, Nobody)
	}
	for _, pair := range pairUp(players, func(a, b Player) int64 {
		if a == Nobody || b == Nobody {
			return anyPairWorth - earlierByeFee*int64(h.meetings(a, b))
		}
		return anyPairWorth + worth[pairOf(a, b)] - earlierFee*int64(min(h.meetings(a, b), mostEarlier))
	}) {
		m := h.seat(pair[0], pair[1])
		if red, blue := m.Players.Red, m.Players.Blue; blue != Nobody && f.claim(blue, red) > f.claim(red, blue) {
			m = versus(blue, red)
		}
		pairs = append(pairs, m)
	}
	return pairs
}

// battles gives each pair the territory that red attacks, and the one that red stakes.
func (p planner) battles(pairs []Match) (matches []Match) {
	f, staked := p.front(), map[TerritoryID]bool{}
	for _, m := range p.kept {
		staked[m.Territory], staked[m.From] = true, true
	}
	for _, m := range pairs {
		if red, blue := m.Players.Red, m.Players.Blue; blue != Nobody && f.land(blue) == nil && f.land(red) != nil && f.ordered[red] == 0 {
			m.Players = game.PerSide[Player]{Red: blue, Blue: red}
		}
		m.Territory = f.objective(m.Players, staked, p.round)
		if m.Territory != 0 && !m.IsBye() {
			m.From = f.base(m.Players.Red, m.Territory, staked)
		}
		staked[m.Territory], staked[m.From] = true, true
		matches = append(matches, m)
	}
	return matches
}

// objective picks red's order, or else blue's land on the border, empty land on it, or blue's land afar. It is 0 if there is none.
func (f front) objective(players game.PerSide[Player], staked map[TerritoryID]bool, round int) TerritoryID {
	blues := func(id TerritoryID) bool { return !staked[id] && f.holder[id] == players.Blue }
	empty := func(id TerritoryID) bool { return !staked[id] && f.holder[id] == Nobody }
	if order := f.ordered[players.Red]; order != 0 && (blues(order) || empty(order)) {
		return order
	}
	choices := [][]TerritoryID{lists.Filter(f.targets[players.Red], blues), lists.Filter(f.targets[players.Red], empty)}
	if players.Blue != Nobody {
		choices = append(choices, lists.Filter(f.land(players.Blue), blues))
	}
	for _, choice := range choices {
		if len(choice) > 0 {
			return choice[round%len(choice)]
		}
	}
	return 0
}

// base gives the player's territory that is nearest to another, or 0 if they have none.
func (f front) base(p Player, objective TerritoryID, staked map[TerritoryID]bool) TerritoryID {
	seen := map[TerritoryID]bool{objective: true}
	for queue := []TerritoryID{objective}; len(queue) > 0; queue = queue[1:] {
		for _, id := range f.neighbours(queue[0]) {
			if f.holder[id] == p && !staked[id] {
				return id
			}
			if !seen[id] {
				seen[id], queue = true, append(queue, id)
			}
		}
	}
	return 0
}
