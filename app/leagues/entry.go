package leagues

import (
	"cmp"

	"umpire/app"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/app/records"
	"umpire/engine"
)

// Admitted is someone who has been given a place, or has changed their seat.
type Admitted struct {
	*League
	Place season.Player
	// Retried is a match of theirs whose game could not be opened, and will be tried again.
	Retried season.MatchID
}

// Entering is what someone says of their entry. What they leave out stays as it was.
type Entering struct {
	library.SeatChoice
	Team string
	// Club is nil to leave it, and empty for none.
	Club *string
}

// Join enters the actor, in the place that they have or that a guest holds under their name.
func (s *Service) Join(req app.Request, l *League, entry Entering) (Admitted, error) {
	return s.admit(req, l, Entrant{Person: req.Person, MemberName: req.Name}, entry, admission{})
}

// Add enters a member, a guest of a name or, given both, a member in the place of that name. It passes the closing date and the lock on lists.
func (s *Service) Add(req app.Request, l *League, member app.Person, name string, entry Entering) (Admitted, error) {
	err := s.accounts.RequireOrganiser(req.Actor, "add a player")
	if name = season.Tidy(name); err == nil && (name != "" || member.ID == "") {
		err = season.CheckName(name)
	}
	if err != nil {
		return Admitted{}, err
	}
	who := Entrant{Person: app.Person{ID: member.ID, Name: cmp.Or(name, member.Name)}, MemberName: member.Name}
	return s.admit(req, l, who, entry, admission{byOrganiser: true, byName: name != ""})
}

type admission struct {
	byOrganiser bool
	// byName takes the place of that name, whoever holds it.
	byName bool
}

func (s *Service) admit(req app.Request, l *League, who Entrant, entry Entering, how admission) (done Admitted, err error) {
	choice, err := s.checkedSeat(l, who.Person, entry.SeatChoice)
	if err != nil {
		return done, err
	}
	done.League, err = s.change(req, l, func(t *leagueTx) (err error) {
		p, namesake := t.Player(who.ID), t.Names.Find(who.Name)
		if namesake != season.Nobody && (how.byName || p == season.Nobody && t.Person(namesake).ID == "") {
			if p != season.Nobody && p != namesake {
				return app.Invalid.Errorf("That member is already in the league as %s.", t.Names.Of(p))
			}
			p = namesake
		}
		if who.Seat = choice.Seat; p != season.Nobody {
			who.Seat = choice.Over(t.Entrants[p-1].Seat)
		}
		t.overriding = how.byOrganiser
		if done.Place, done.Retried, err = t.enrol(p, who); err != nil {
			return err
		}
		return t.affiliate(done.Place, entry)
	})
	return done, err
}

func (s *Service) checkedSeat(l *League, owner app.Person, choice library.SeatChoice) (library.SeatChoice, error) {
	choice, err := s.resolveSeat(l.Heading, owner, choice)
	if err != nil {
		return choice, err
	}
	for _, scenario := range scenarios(season.Settings{Missions: l.State.Missions}) {
		setup := l.setupFor(scenario)
		setup.Seats.Red = choice.Seat
		if err := engine.CheckSetup(setup); err != nil {
			return choice, app.AsRefusal(err)
		}
	}
	if err := mayField(l.Heading, choice.Seat); err != nil {
		return choice, err
	}
	if choice.ForceFile == nil && choice.Force != "" {
		choice.Force = library.ReadyMadeForce(library.ReadyMadeForces(l.Setup), choice.Force).Name
	}
	return choice, nil
}

// affiliate puts a player in their club and their team.
func (t *leagueTx) affiliate(p season.Player, entry Entering) error {
	enter := func(e season.Event, err error) error {
		if err != nil {
			return err
		}
		return t.enter(e, "")
	}
	place := t.State.Entrant(p)
	if entry.Club != nil && season.Tidy(*entry.Club) != place.Club {
		if err := enter(t.State.JoinClub(p, *entry.Club)); err != nil {
			return err
		}
	}
	if entry.Team != "" && (place.Team == season.NoTeam || t.State.FindTeam(entry.Team) != place.Team) {
		return enter(t.State.JoinTeam(p, entry.Team))
	}
	return nil
}

// CheckIn says that a player is here, and so is to be paired, or that they have gone.
func (s *Service) CheckIn(req app.Request, l *League, p season.Player, here bool) error {
	e := season.Event{Kind: season.CheckedOut, Player: p}
	if here {
		e.Kind = season.CheckedIn
	}
	return s.changeFor(req, l, p, "check in another player", func(t *leagueTx) error { return t.enter(e, "") })
}

// enrol seats someone, and tries again any game of theirs that could not be opened.
func (t *leagueTx) enrol(p season.Player, who Entrant) (_ season.Player, retried season.MatchID, err error) {
	stuck, err := t.unopened(p)
	if err == nil && t.State.InLastRound() && stuck == nil {
		err = t.checkLateEntry(p, who)
	}
	if err == nil {
		p, err = t.seatEntrant(p, who)
	}
	if err == nil {
		err = t.equip(p, who.Seat)
	}
	if err != nil || stuck == nil {
		return p, 0, err
	}
	return p, stuck[0].ID, t.followMatches(stuck)
}

// checkLateEntry refuses what only a later round could give. Claiming a guest's place, or coming back to one's results, still means something.
func (t *leagueTx) checkLateEntry(p season.Player, who Entrant) error {
	if p == season.Nobody {
		return app.Invalid.Errorf("%s is in its last round, so there is no round left to join.", t.Name).With(app.SeeOtherLeagues)
	}
	if place := t.Entrants[p-1]; who.Seat.Force != "" && who.Seat.Force != place.Seat.Force && (who.ID == "" || who.ID == place.ID) {
		return app.Invalid.Errorf("%s is in its last round, so there is no round left for another force.", t.Name)
	}
	return nil
}

func (t *leagueTx) seatEntrant(p season.Player, who Entrant) (season.Player, error) {
	if t.State.Stage == season.Over {
		return p, app.Invalid.Errorf("%s is over.", t.Name).With(app.SeeOpenLeagues)
	}
	isNew := p == season.Nobody
	if isNew {
		p, t.Entrants = t.State.NextPlayer(), append(t.Entrants, Entrant{Person: who.Person, FromFile: who.FromFile})
		t.nameEntrants()
	}
	place := &t.Entrants[p-1]
	takesOver := who.ID != "" && who.ID != place.ID
	place.ID, place.MemberName = cmp.Or(who.ID, place.ID), cmp.Or(who.MemberName, place.MemberName)
	if err := entrants.Put(t.tx, t.ID.Key()+records.Numbered(p), *place); err != nil {
		return p, err
	}
	if isNew || t.State.Entrant(p).Dropped {
		if err := t.enter(season.Event{Kind: season.Joined, Player: p}, ""); err != nil {
			return p, err
		}
	}
	if !takesOver {
		return p, nil
	}
	if err := t.enter(season.Event{Kind: season.Linked, Player: p}, ""); err != nil {
		return p, err
	}
	return p, t.followMatches(t.State.Select(func(m season.Match) bool { return m.Has(p) }))
}

// SitOut has a player miss a round that is yet to be paired or, if they are back, play it after all.
func (s *Service) SitOut(req app.Request, l *League, p season.Player, round int, back bool) (season.Event, error) {
	e := season.Event{Kind: season.WentAway, Player: p, Round: round}
	if back {
		e.Kind = season.CameBack
	}
	err := s.MayActFor(req.Actor, l, p, "mark another player as away")
	if err == nil {
		_, err = s.change(req, l, func(t *leagueTx) error { return t.enter(e, "") })
	}
	return e, err
}
