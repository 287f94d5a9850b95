package season

import (
	"cmp"
	"slices"
)

// bracketRound gives the matches that the bracket calls for in a round. Those that it already has carry their numbers.
func (l *League) bracketRound(round int) (matches []Match) {
	b, _ := l.Bracket()
	depth, past := round-l.cutAfter-1, l.planner(round, nil).history()
	if depth < 0 || depth >= len(b.Rounds) {
		return nil
	}
	add := func(p Pairing, phase Phase) {
		players := p.players()
		if players[0] == Nobody {
			players = [2]Player{players[1], Nobody}
		}
		// Nobody needs a bye to come third.
		if players[0] != Nobody && (players[1] != Nobody || phase == KnockoutPhase) {
			m := past.seat(players[0], players[1])
			m.ID, m.Round, m.Phase = p.Match, round, phase
			matches = append(matches, m)
		}
	}
	for _, p := range b.Rounds[depth].Pairings {
		add(p, KnockoutPhase)
	}
	if b.ThirdPlace != nil && round == l.TotalRounds() {
		add(*b.ThirdPlace, ThirdPlacePhase)
	}
	return matches
}

// mending brings the round in play into line with the bracket, after a correction or a change of seeds.
func (l *League) mending() (Event, bool) {
	if l.Stage != Running || !l.inBracket() || l.Round <= l.cutAfter {
		return Event{}, false
	}
	due := l.bracketRound(l.Round)
	wanted := idsOf(due)
	e := Event{Kind: Repaired, Round: l.Round, Matches: slices.DeleteFunc(due, func(m Match) bool { return m.ID != 0 })}
	e.Void = idsOf(l.Select(func(m Match) bool { return m.Round == l.Round && !slices.Contains(wanted, m.ID) }))
	if l.fromFile {
		e.Kind = Paired
	}
	return e, len(e.Matches)+len(e.Void) > 0
}

// byProgress marks each line of a table with its player's part in a bracket, and gives the order of how far they went or may yet go.
func (b Bracket) byProgress(table []Standing) order {
	reached, seeds, out := map[Player]int{}, map[Player]int{}, map[Player]bool{}
	// A round is worth two steps, to leave one for winning third place.
	for depth, round := range b.Rounds {
		for _, p := range round.Pairings {
			for _, slot := range p.Slots {
				reached[slot.Player], seeds[slot.Player] = 2*depth+2, slot.Seed
				out[slot.Player] = p.Done && p.Winner != slot.Player
			}
			reached[p.Winner] = 2*depth + 4
		}
	}
	if b.ThirdPlace != nil {
		reached[b.ThirdPlace.Winner]++
	}
	for i, s := range table {
		// A winner who is missing from a later round that is over did not go on.
		passedBy := b.Rounds[len(b.Rounds)-1].Pairings[0].Done && s.Player != b.Champion
		table[i].Seed, table[i].Out = seeds[s.Player], out[s.Player] || seeds[s.Player] == 0 || passedBy
	}
	return func(a, b Standing) int {
		if ahead := cmp.Compare(reached[b.Player], reached[a.Player]); ahead != 0 || a.Out == b.Out {
			return ahead
		}
		if a.Out {
			return 1
		}
		return -1
	}
}
