package season

import (
	"cmp"
	"slices"

	"umpire/internal/lists"
)

// redraws is how many draws PairAgain makes in search of one that differs.
const redraws = 12

// editable gives the round that an organiser's pairing is meant for: the draft, or else the one in play.
func (l *League) editable(named ...Player) (round int, matches []Match, err error) {
	for i, p := range named {
		switch err := l.requireActive(Event{Player: p}); {
		case err != nil:
			return 0, nil, err
		case slices.Contains(named[:i], p):
			return 0, nil, refuse("Name two different players.")
		}
	}
	switch {
	case l.Format == Ladder:
		return 0, nil, refuse("A ladder has no pairings: its players challenge each other.")
	case l.Stage == Over:
		return 0, nil, refuse("This league is over, so it has no round to pair.")
	case l.inBracket() && l.checkReseed() != nil:
		return 0, nil, l.checkReseed()
	case l.Draft != nil && l.Draft.stale:
		return 0, nil, refuse("The league has no round left to pair.")
	case l.Draft != nil:
		return l.Draft.Round, l.Draft.Matches, nil
	case l.Stage != Running || l.Round == 0 || l.fromFile:
		return 0, nil, refuse("No round has been paired yet.")
	}
	return l.Round, l.matchesOf(l.Round), nil
}

// replacing gives the event that swaps some of a round's matches for others.
func (l *League) replacing(round int, kept, gone, added []Match) (Event, error) {
	if i := slices.IndexFunc(gone, Match.played); i >= 0 {
		return Event{}, refusePlayed(gone[i])
	}
	if l.Draft != nil {
		all := slices.Concat(kept, added)
		slices.SortStableFunc(all, func(a, b Match) int { return cmp.Compare(min(b.Players.Blue, 1), min(a.Players.Blue, 1)) })
		return Event{Kind: Drafted, Round: round, Matches: all}, nil
	}
	return Event{Kind: Repaired, Round: round, Matches: added, Void: idsOf(gone)}, nil
}

func idsOf(matches []Match) []MatchID {
	return lists.Map(matches, func(m Match) MatchID { return m.ID })
}

// PairAgain gives the event that draws a round afresh, for everyone who is now present. It leaves
// alone the matches to keep, those with a result or a report, and any that come out the same.
func (l *League) PairAgain(keep ...MatchID) (Event, error) {
	round, matches, err := l.editable()
	if err != nil {
		return Event{}, err
	}
	if l.inBracket() {
		return Event{}, refuse("A bracket follows from its seeds, so it cannot be drawn again. Swap two players instead.")
	}
	kept, loose := l.part(matches, func(m meeting) bool {
		return !slices.ContainsFunc(m.matches, func(m Match) bool { return m.fixed() || m.ID != 0 && slices.Contains(keep, m.ID) })
	})
	p := l.planner(round, kept)
	for range redraws {
		p.Seed += uint64(len(l.Log))
		if same, gone, added := p.differences(loose, p.pair(p.free())); len(gone)+len(added) > 0 {
			return l.replacing(round, slices.Concat(kept, same), gone, added)
		}
	}
	return Event{}, refuse("Pairing again gives the same matches. Swap two players, or set a match, to choose others.")
}

// fixed reports whether a match has a result or a report. Of those, only a forfeit can be paired away, and only by hand.
func (m Match) fixed() bool { return m.played() || !m.Open() && !m.IsBye() }

// part splits a round into the matches that stay and the meetings that are let go.
func (l *League) part(round []Match, letGo func(meeting) bool) (kept []Match, loose []meeting) {
	for _, m := range l.meetings(round) {
		if letGo(m) {
			loose = append(loose, m)
		} else {
			kept = append(kept, m.matches...)
		}
	}
	return kept, loose
}

// differences compares new pairs with the meetings that they replace.
func (p planner) differences(old []meeting, pairs []Match) (same, gone, added []Match) {
	for _, m := range old {
		i := slices.IndexFunc(pairs, func(pair Match) bool { return pair.Players == m.Players || !pair.ByHand && samePair(pair, m.Match) })
		if i < 0 {
			gone = append(gone, m.matches...)
			continue
		}
		same, pairs = append(same, m.matches...), slices.Delete(pairs, i, i+1)
	}
	p.kept = slices.Concat(p.kept, same)
	return same, gone, p.expand(pairs)
}

// arrange gives the event that makes pairs of entries. Whoever that leaves without an opponent meets another such, or has a bye.
func (l *League) arrange(round int, matches []Match, pairs ...Match) (Event, error) {
	named := playersIn(pairs)
	delete(named, Nobody)
	involved := func(m meeting) bool { return named[m.Players.Red] || named[m.Players.Blue] }
	kept, loose := l.part(matches, involved)
	if len(l.planner(round, kept).leftOver(loose, named))%2 == 1 {
		kept, loose = l.part(matches, func(m meeting) bool { return involved(m) || m.IsBye() && !m.ByHand })
	}
	p := l.planner(round, kept)
	for i := range pairs {
		pairs[i].ByHand = true
	}
	if err := p.checkPresent(named); err != nil {
		return Event{}, err
	}
	same, gone, added := p.differences(loose, append(pairs, p.pair(p.leftOver(loose, named))...))
	if len(gone)+len(added) == 0 {
		return Event{}, refuse("The round is already paired that way.")
	}
	return l.replacing(round, slices.Concat(kept, same), gone, added)
}

func (p planner) checkPresent(entries map[Player]bool) error {
	free := p.free()
	for entry := range entries {
		if !slices.Contains(free, entry) {
			return refuse("That would pair someone who is away for round %d, has not checked in or has dropped out.", p.round)
		}
	}
	return nil
}

// leftOver lists the entries that lose their meeting and are given no other.
func (p planner) leftOver(loose []meeting, named map[Player]bool) []Player {
	return lists.Filter(p.free(), func(entry Player) bool {
		return !named[entry] && slices.ContainsFunc(loose, func(m meeting) bool { return m.Has(entry) })
	})
}

// SetMatch gives the event that has two players, or their teams, meet.
func (l *League) SetMatch(red, blue Player) (Event, error) {
	round, matches, err := l.editable(red, blue)
	switch {
	case err != nil:
		return Event{}, err
	case l.inBracket():
		return l.seedTogether(red, blue)
	case l.entry(red) == l.entry(blue):
		return Event{}, refuse("Those two are in the same team, so they cannot meet.")
	}
	return l.arrange(round, matches, versus(l.entry(red), l.entry(blue)))
}

// GiveBye gives the event that lets a player, or their team, win a round without playing.
func (l *League) GiveBye(p Player) (Event, error) {
	round, matches, err := l.editable(p)
	switch {
	case err != nil:
		return Event{}, err
	case l.inBracket():
		return l.seedForBye(p)
	case l.Format == RoundRobin || l.Format == Teams && l.planner(round, nil).teamLeague().Format == RoundRobin:
		return Event{}, refuse("A league in which all meet each other has no byes. Give a bonus instead.")
	}
	return l.arrange(round, matches, versus(l.entry(p), Nobody))
}

// Swap gives the event that puts each of two players in the other's place. Team-mates swap boards, and others their teams' ties.
func (l *League) Swap(a, b Player) (Event, error) {
	round, matches, err := l.editable(a, b)
	switch {
	case err != nil:
		return Event{}, err
	case l.inBracket():
		return l.swapSeeds(a, b)
	case l.entry(a) == l.entry(b):
		return l.swapBoards(round, matches, a, b)
	}
	a, b = l.entry(a), l.entry(b)
	var pairs []Match
	for _, m := range l.meetings(matches) {
		if m.Has(a) || m.Has(b) {
			pairs = append(pairs, versus(swapped(m.Players.Red, a, b), swapped(m.Players.Blue, a, b)))
		}
	}
	if pairs == nil {
		return Event{}, refuse("Neither has a match in round %d. Set one for them instead.", round)
	}
	return l.arrange(round, matches, pairs...)
}

func swapped(p, a, b Player) Player {
	switch p {
	case a:
		return b
	case b:
		return a
	default:
		return p
	}
}

func (l *League) swapBoards(round int, matches []Match, a, b Player) (Event, error) {
	var kept, gone, added []Match
	for _, m := range matches {
		if !m.Has(a) && !m.Has(b) {
			kept = append(kept, m)
			continue
		}
		board := versus(swapped(m.Players.Red, a, b), swapped(m.Players.Blue, a, b))
		board.Round, board.Teams, board.Board, board.ByHand = round, m.Teams, m.Board, true
		if err := l.checkPlayers(board); err != nil {
			return Event{}, err
		}
		if !l.inTheirTeams(board) {
			return Event{}, refuse("A player on that board has changed team since it was paired, so it cannot be swapped.")
		}
		gone, added = append(gone, m), append(added, board)
	}
	if gone == nil {
		return Event{}, refuse("Neither has a board in round %d.", round)
	}
	return l.replacing(round, kept, gone, added)
}
