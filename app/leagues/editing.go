package leagues

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/lists"
)

// Editable gives a league's heading with its settings as they now are, to change and give to Edit. A length of round that follows from the pace is left out.
func (l *League) Editable() Heading {
	h := l.Heading
	h.Settings = l.State.Settings
	if h.RoundTime == h.usualRoundTime() || h.Settings.Format == season.Ladder || h.Settings.Minutes != 0 {
		h.RoundTime = 0
	}
	return h
}

// Edit changes a league's name, settings, pace, length of round, rule for forces, tiebreak and house values.
// Games and rounds that have begun keep what they began with.
func (s *Service) Edit(req app.Request, l *League, to Heading) (_ *League, changes []season.Change, err error) {
	if to.Settings.Maps, err = s.library.MapNames(req.Actor, to.Settings.Maps); err != nil {
		return l, nil, err
	}
	after, err := s.organise(req, l, "change a league's settings", func(t *leagueTx) error {
		if t.lastEdit() != l.lastEdit() || t.State.Stage != l.State.Stage {
			return app.ErrConflict
		}
		e, err := t.edit(to)
		if changes = e.Changes; err != nil {
			return err
		}
		if err := t.enter(e, ""); err != nil {
			return err
		}
		t.Edited = new(t.State.Settings)
		return t.followSettings(l.State.Settings)
	})
	return after, changes, err
}

// followSettings sets the timers, and opens the games, that new settings call for.
func (t *leagueTx) followSettings(was season.Settings) error {
	err := t.watchDates()
	for _, m := range t.State.Unfinished() {
		if wait := t.State.ConfirmWithin(); m.Report.By != season.Nobody && wait != was.ConfirmWithin() {
			err = errors.Join(err, t.s.setDeadline(t.tx, deadline(t.fixture(m.ID)), t.s.env.Clock.Now().Add(wait)))
		}
		if was.Venue == season.Tables && t.State.Venue != season.Tables && !m.Claimed() {
			err = errors.Join(err, t.followGame(m))
		}
	}
	return err
}

func (l *League) lastEdit() int {
	for i, e := range slices.Backward(l.State.Log) {
		if e.Kind == season.Edited {
			return i + 1
		}
	}
	return 0
}

// edit changes the heading, and gives the event that changes the rest.
func (t *leagueTx) edit(to Heading) (e season.Event, err error) {
	was := t.Heading
	if err := cmp.Or(to.checkRoundTime(), t.rename(season.Tidy(to.Name)), t.setForces(to.Forces), t.setGames(&to)); err != nil {
		return e, err
	}
	if to.Settings.Minutes != 0 && t.State.Minutes == 0 && to.Pace == t.Pace && t.Pace != app.Untimed {
		to.Pace = app.Live
	}
	if t.Pace = to.Pace; to.Settings.Minutes == 0 && to.Settings.Format != season.Ladder {
		t.RoundTime = cmp.Or(to.RoundTime, to.usualRoundTime())
	}
	own := headingChanges(was, t.Heading)
	if e, err = t.State.Edit(to.Settings, lists.Map(own, func(c season.Change) season.Setting { return c.Setting })...); err != nil {
		return e, err
	}
	for _, change := range own {
		e.Changes[slices.IndexFunc(e.Changes, func(c season.Change) bool { return c.Setting == change.Setting })] = change
	}
	return e, nil
}

func headingChanges(was, now Heading) []season.Change {
	days := func(length time.Duration) string { return fmt.Sprint(int(length / clock.Day)) }
	tiebreak := func(l Heading) string { return string(cmp.Or(l.Setup.Tiebreak, game.NoTiebreak)) }
	return lists.Filter([]season.Change{
		{Setting: season.NameSetting, From: was.Name, To: now.Name},
		{Setting: season.PaceSetting, From: string(was.Pace), To: string(now.Pace)},
		{Setting: season.DaysSetting, From: days(was.RoundTime), To: days(now.RoundTime)},
		{Setting: season.ForcesSetting, From: was.Forces.brief(), To: now.Forces.brief()},
		{Setting: season.GameTieBreakSetting, From: tiebreak(was), To: tiebreak(now)},
		{Setting: season.ValuesSetting, From: spellValues(was.Values), To: spellValues(now.Values)},
	}, func(c season.Change) bool { return c.From != c.To })
}

func spellValues(values game.Values) string {
	each := lists.Map(slices.Sorted(maps.Keys(values)), func(name game.ValueName) string { return string(name) + "=" + values[name] })
	return cmp.Or(strings.Join(each, "; "), "none")
}

func (t *leagueTx) rename(name string) error {
	all, err := headings.All(t.tx, records.KeyOf(t.ID.Server))
	t.Name = name
	return cmp.Or(err, season.CheckName(name), checkNameIsFree(lists.Filter(all, func(l Heading) bool { return l.ID != t.ID }), name))
}

// setForces refuses a rule that an entered force breaks. It does not say how, since the list may be hidden.
func (t *leagueTx) setForces(rule ForceRule) error {
	if rule.Factions = t.Forces.Factions; reflect.DeepEqual(rule, t.Forces) {
		return nil
	}
	t.Forces = rule
	if err := cmp.Or(rule.check(t.Setup), t.checkReadyMade(t.tx)); err != nil {
		return err
	}
	barred := lists.Filter(slices.Concat(t.State.Active(), t.State.WaitingList()), func(p season.Player) bool { return mayField(t.Heading, t.Entrants[p-1].Seat) != nil })
	if len(barred) > 0 {
		return app.Invalid.Errorf("That would bar the force of %s. Have another one entered first.", t.SomeNames(barred))
	}
	return nil
}

// setGames takes the missions, maps, tiebreak and values of the games to come.
func (t *leagueTx) setGames(to *Heading) (err error) {
	was, now := t.State.Settings, &to.Settings
	t.Setup.Tiebreak = to.Setup.Tiebreak
	if slices.Equal(was.Missions, now.Missions) && slices.Equal(was.Maps, now.Maps) && maps.Equal(t.Values, to.Values) && was.Format == now.Format {
		return nil
	}
	if now.Missions, err = t.copyMissions(now.Missions); err != nil {
		return err
	}
	for _, m := range BuiltInMaps(now.Maps) {
		if m.Size != t.Setup.Size {
			return app.Invalid.Errorf("%s is a %s map, and the games of %s are %s. Pick a map of that size.", m.Name, m.Size, t.Name, t.Setup.Size)
		}
	}
	if err := t.copyMaps(now.Maps); err != nil {
		return err
	}
	t.varyCampaign(now, t.Setup.Mission != "" || t.Setup.MissionFile != nil)
	if !maps.Equal(t.Values, to.Values) {
		err = t.setValues(to.Values, *now)
	}
	return cmp.Or(err, t.checkScenarios(*now))
}
