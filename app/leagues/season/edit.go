package season

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"umpire/internal/lists"
)

// Setting names something that an organiser can change, as its history shows it.
type Setting string

// The settings that are kept outside the log, which notes only that they changed.
const (
	NameSetting         Setting = "name"
	PaceSetting         Setting = "pace"
	DaysSetting         Setting = "days"
	ForcesSetting       Setting = "forces"
	ValuesSetting       Setting = "values"
	GameTieBreakSetting Setting = "tiebreak"
)

// Change is one setting's part in an edit.
type Change struct {
	Setting Setting `json:"setting"`
	From    string  `json:"old_value,omitempty"`
	To      string  `json:"new_value,omitempty"`
}

type shownSetting struct {
	name  Setting
	value string
}

func (s Settings) shown() []shownSetting {
	return []shownSetting{
		{"format", string(s.Format)}, {"rounds", countOrNone(s.Rounds)},
		{"win", s.Win.String()}, {"draw", s.Draw.String()}, {"loss", s.Loss.String()},
		{"tie-breaks", listOrNone(lists.Map(s.Order(), func(t TieBreak) string { return string(t) }))},
		{"cut", countOrNone(s.Cut)}, {"third place", onOrOff(s.ThirdPlace)}, {"boards", countOrNone(s.Boards)},
		{"missions", listOrNone(s.Missions)}, {"maps", listOrNone(s.Maps)},
		{"venue", string(cmp.Or(s.Venue, Either))}, {"minutes", countOrNone(s.Minutes)},
		{"check-in", onOrOff(s.CheckIn)}, {"approval of rounds", onOrOff(s.Approve)},
		{"cap", countOrNone(s.Cap)}, {"close of sign-up", timeOrNone(s.Closes)},
		{"deadline for lists", timeOrNone(s.Lists.Due)}, {"hiding of lists", onOrOff(s.Lists.Hidden)},
		{"approval of lists", onOrOff(s.Lists.Approve)}, {"locking of lists", onOrOff(s.Lists.Lock)},
	}
}

const none = "none"

func countOrNone(n int) string {
	if n == 0 {
		return none
	}
	return strconv.Itoa(n)
}

func listOrNone(all []string) string { return cmp.Or(strings.Join(all, "; "), none) }

func timeOrNone(t time.Time) string {
	if t.IsZero() {
		return none
	}
	return t.UTC().Format("2 Jan 2006 15:04 UTC")
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// Edit gives the event that puts settings in force, and notes that the others changed with them.
func (l *League) Edit(to Settings, others ...Setting) (Event, error) {
	trial := l.clone()
	to.Seed = 0 // It never changes, and stays out of the log.
	if err := trial.adopt(to); err != nil {
		return Event{}, err
	}
	e, before := Event{Kind: Edited}, l.shown()
	for i, after := range trial.shown() {
		if after != before[i] {
			e.Settings, e.Changes = &to, append(e.Changes, Change{after.name, before[i].value, after.value})
		}
	}
	for _, other := range others {
		e.Changes = append(e.Changes, Change{Setting: other})
	}
	if len(e.Changes) == 0 {
		return e, refuse("That changes nothing: the league already has those settings.")
	}
	return e, l.clone().Apply(e)
}

func (l *League) edit(e Event) error {
	switch {
	case l.Stage == Over && (e.Settings != nil || slices.ContainsFunc(e.Changes, func(c Change) bool { return c.Setting != NameSetting })):
		return refuse("This league is over. Only its name and its results can still be changed.")
	case e.Settings == nil:
		return nil
	}
	return l.adopt(*e.Settings)
}

func (l *League) adopt(to Settings) error {
	if err := cmp.Or(l.checkShape(to), to.Check(), l.checkRoom(to)); err != nil {
		return err
	}
	was := l.Settings
	l.Settings, l.Seed = to, was.Seed
	l.tableMoved = l.tableMoved || to.Win != was.Win || to.Draw != was.Draw || to.Loss != was.Loss || !slices.Equal(to.Order(), was.Order())
	if l.Stage != Running {
		return nil
	}
	if to.Rounds != was.Rounds {
		l.fixRounds()
	}
	if to.CheckIn && !was.CheckIn {
		// Whoever is already playing is plainly here.
		for _, p := range l.Active() {
			l.Entrants[p-1].CheckedIn = true
		}
	}
	l.numberTables(l.Matches, l.Round)
	return nil
}

// checkShape refuses a change to rounds that have been paired.
func (l *League) checkShape(to Settings) error {
	switch {
	case to.Format != l.Format && l.Stage != SigningUp:
		return refuse("The format cannot change once the league has started.")
	case to.Format != l.Format && len(l.Matches) > 0:
		return refuse("The format cannot change once results have been imported.")
	case l.inBracket() && (to.Rounds != l.Rounds || to.Cut != l.Cut):
		return refuse("The bracket has been drawn, so the rounds and the cut cannot change.")
	case l.inBracket() && to.ThirdPlace != l.ThirdPlace && l.Round >= l.TotalRounds():
		return refuse("The final has been paired, so the game for third place cannot be added or removed.")
	case to.Rounds != l.Rounds && to.Rounds != 0 && to.Rounds < l.Round:
		return refuse("Round %d has been paired, so the league cannot end at round %d.", l.Round, to.Rounds)
	}
	return nil
}

func (l *League) checkRoom(to Settings) error {
	if in, room := len(l.Active()), cmp.Or(to.Cap, to.mostPlayers()); in > room {
		return refuse("The league has %d players, and that leaves room for %d. Drop some first.", in, room)
	}
	return nil
}
