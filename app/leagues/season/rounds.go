package season

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

func roundsToFindAWinner(players int) int { return bits.Len(uint(max(players, 2) - 1)) }

// PlannedRounds is how many rounds the league has before any knockout, or would have if it started now. It is 0 where no number is fixed.
func (l *League) PlannedRounds() int {
	oneMore := min(l.Round+1, MaxRounds)
	switch {
	case l.Rounds != 0:
		return l.Rounds
	case l.Format == Swiss && l.inBracket():
		return l.cutAfter
	case l.Format == Swiss:
		return max(roundsToFindAWinner(len(l.ready())), oneMore)
	case l.Format == Campaign:
		return max(campaignRounds, oneMore)
	case l.Format == Teams && l.Stage == SigningUp && len(l.teamsOf(l.ready())) > allMeetUpTo:
		return max(roundsToFindAWinner(len(l.teamsOf(l.ready()))), oneMore)
	}
	return 0
}

func (l *League) fixRounds() { l.roundsByEntry, l.Rounds = l.Rounds == 0, l.PlannedRounds() }

// TotalRounds is PlannedRounds with those of a knockout.
func (l *League) TotalRounds() int {
	switch planned := l.PlannedRounds(); {
	case l.inBracket():
		return l.cutAfter + roundsToFindAWinner(len(l.seeds))
	case l.Format == Knockout:
		return roundsToFindAWinner(len(l.ready()))
	case l.Cut != 0 && planned != 0:
		return planned + roundsToFindAWinner(min(l.Cut, len(l.ready())))
	default:
		return planned
	}
}

// RoundTitle names a round. It is empty on a ladder.
func (l *League) RoundTitle(round int) string {
	switch left := l.TotalRounds() - round; {
	case round == 0:
		return ""
	case !l.inBracket() || round <= l.cutAfter || left < 0:
		return fmt.Sprint("Round ", round)
	case left < len(lastRoundTitles):
		return lastRoundTitles[left]
	default:
		return fmt.Sprint("Last ", 2<<left)
	}
}

var lastRoundTitles = []string{"Final", "Semi-finals", "Quarter-finals"}

// lastRound is the latest that is not a knockout's.
func (l *League) lastRound() int { return cmp.Or(l.Rounds, MaxRounds) }

// InLastRound reports whether no round can follow the one being played, whoever joins.
func (l *League) InLastRound() bool {
	if l.inBracket() {
		return l.Stage == Running && l.Round >= l.TotalRounds()
	}
	return l.Stage == Running && l.Cut == 0 && l.Round >= l.lastRound()
}

func (l *League) inRounds() bool { return l.Stage == Running && l.Format != Ladder }

// holdsUp reports whether a match's dispute keeps the league from going on. A campaign waits only to name its champion.
func (l *League) holdsUp(m Match) bool {
	return m.Disputed && (l.Format != Campaign || !l.hasRoundLeft())
}

// RoundOver reports whether it is time to pair the next round, or to end: every match has a result that nobody disputes.
func (l *League) RoundOver() bool {
	return l.inRounds() && !slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Open() || l.holdsUp(m) })
}

// Holding lists the disputed matches, if they are all that keeps the round from being over.
func (l *League) Holding() []Match {
	if !l.inRounds() || slices.ContainsFunc(l.Matches, func(m Match) bool { return m.Open() && !m.Disputed }) {
		return nil
	}
	return l.Select(func(m Match) bool { return m.Open() || l.holdsUp(m) })
}

func (l *League) checkStart(e Event) error {
	switch {
	case l.Stage != SigningUp:
		return refuse("The league has already started.")
	case len(l.Active()) < 2:
		return refuse("A league needs at least 2 players, and this one has %d.", len(l.Active()))
	case len(l.ready()) < 2:
		return refuse("A league needs at least 2 players who have checked in, and this one has %d.", len(l.ready()))
	case l.Format == Teams && len(l.teamsOf(l.ready())) < 2:
		return refuse("A league of teams needs at least 2 with a player in each, and this one has %d.", len(l.teamsOf(l.ready())))
	case e.Round != 0 && e.Round < l.Round:
		return refuse("Results have been imported up to round %d, so the league cannot end at round %d.", l.Round, e.Round)
	}
	return l.checkSeeds(e.Players)
}

func (l *League) start(e Event) error {
	settings := l.Settings
	settings.Rounds = cmp.Or(e.Round, l.Rounds)
	if err := cmp.Or(l.checkStart(e), settings.Check()); err != nil {
		return err
	}
	l.Settings, l.starters, l.seeding = settings, l.ready(), e.Players
	l.fixRounds()
	l.Stage = Running
	return nil
}

func (l *League) extend(e Event) error {
	if !l.inRounds() {
		return refuse("No round is being played, so there is no deadline to move.")
	}
	l.Deadline = e.Deadline
	return nil
}

func (l *League) end(e Event) error {
	l.Stage, l.Finished, l.Draft = Over, e.Time, nil
	return nil
}
