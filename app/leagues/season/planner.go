package season

import (
	"cmp"
	"slices"

	"umpire/engine/game"
)

// planner pairs all or part of one round. It pairs entries, which are players or, in a league
// of teams, teams under their numbers; then it expands each pair into its matches.
type planner struct {
	// League is as it was before the round.
	*League
	round int
	// kept are the round's matches that stay as they are.
	kept []Match
}

func (l *League) planner(round int, kept []Match) planner {
	before := *l
	before.Round, before.Matches = round-1, l.Select(func(m Match) bool { return m.Round < round })
	return planner{&before, round, kept}
}

// entry gives the number under which a player is paired.
func (l *League) entry(p Player) Player {
	if l.Format == Teams {
		return Player(l.Entrant(p).Team)
	}
	return p
}

// meeting is a pair of entries, with the matches that they play.
type meeting struct {
	Match
	matches []Match
}

func (l *League) meetings(round []Match) (all []meeting) {
	if l.Format != Teams {
		for _, m := range round {
			all = append(all, meeting{m, []Match{m}})
		}
		return all
	}
	for _, tie := range ties(round) {
		pair := versus(Player(tie.Teams.Red), Player(tie.Teams.Blue))
		pair.ByHand = slices.ContainsFunc(tie.Boards, func(m Match) bool { return m.ByHand })
		all = append(all, meeting{pair, tie.Boards})
	}
	return all
}

// idle lists the players who are present and have no match.
func (p planner) idle() []Player {
	busy := playersIn(p.kept)
	return slices.DeleteFunc(p.present(p.round), func(player Player) bool { return busy[player] })
}

// free lists the entries that are present and have no opponent.
func (p planner) free() (entries []Player) {
	if p.Format != Teams {
		return p.idle()
	}
	for _, team := range p.teamsOf(p.idle()) {
		if !slices.ContainsFunc(p.kept, func(m Match) bool { return m.Teams.Red == team || m.Teams.Blue == team }) {
			entries = append(entries, Player(team))
		}
	}
	return entries
}

// pair finds opponents for entries, the leaders first.
func (p planner) pair(entries []Player) (pairs []Match) {
	if len(entries) == 0 {
		return nil
	}
	l := p.League
	if l.Format == Teams {
		l = l.teamLeague()
	}
	past := l.history()
	switch entries = slices.Clone(entries); {
	case l.Format == Campaign:
		pairs = l.pairNeighbours(entries, past)
	case l.Format != RoundRobin:
		pairs = l.pairSwiss(entries, past)
	case len(entries) > 1:
		pairs = l.pairRoundRobin(entries, past)
	}
	slices.SortStableFunc(pairs, func(a, b Match) int {
		if a.IsBye() || b.IsBye() {
			return cmp.Compare(min(b.Players.Blue, 1), min(a.Players.Blue, 1))
		}
		return cmp.Compare(past.together(b.Players), past.together(a.Players))
	})
	return pairs
}

func (h history) together(players game.PerSide[Player]) Points {
	return h.points[players.Red] + h.points[players.Blue]
}

// expand turns pairs of entries into the round's matches.
func (p planner) expand(pairs []Match) (matches []Match) {
	switch p.Format {
	case Teams:
		matches = p.boards(pairs)
	case Campaign:
		matches = p.battles(pairs)
	default:
		matches = slices.Clone(pairs)
	}
	for i := range matches {
		matches[i].Round = p.round
	}
	return matches
}
