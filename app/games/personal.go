package games

import (
	"errors"
	"fmt"

	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// PersonalTables lists those whose keys start with a PersonKey.
func PersonalTables() []records.AnyTable { return []records.AnyTable{people, played, current} }

// ServerTables lists enough of the rest to find every server that has a game.
func ServerTables() []records.AnyTable { return []records.AnyTable{headings} }

// Mention is a person whom a record names, and anything of theirs that it holds.
type Mention struct {
	app.Person
	Reason string
	Force  game.Seat
}

// Mentions lists the people in a server's offers and proposals.
func Mentions(tx store.Reader, server app.ServerID) (all []Mention) {
	for _, r := range remarks.Readable(tx, records.KeyOf(server)) {
		all = append(all, Mention{Person: r.By, Reason: r.Reason}, Mention{Person: r.Organiser}, Mention{Person: r.Newcomer}, Mention{Person: r.Leaver})
	}
	for _, offer := range offers.Readable(tx, records.KeyOf(server)) {
		all = append(all, Mention{Person: offer.By, Force: offer.Seat})
	}
	return all
}

// ReadPlayer gives the name that someone plays under, and all their games.
func ReadPlayer(tx store.Reader, who app.Actor) (name string, all []Game, err error) {
	person, err := people.OrZero(tx, who.Key())
	if err == nil {
		all, err = listed(tx, played, who.Key())
	}
	return person.Name, all, err
}

// Leave calls off a person's challenges and offers, and concedes their games in play.
func (t Tx) Leave(who app.Actor) error {
	for key := range current.Keys(t.tx, who.Key()) {
		id, err := current.Get(t.tx, key)
		if err != nil {
			return err
		}
		switch m, failure := load(t.tx, id); {
		case failure != nil:
			err = failure
		case m.Stage == Offered:
			err = t.Withdraw(id)
		default:
			err = t.s.walkAway(t.tx, m, m.Side(who.ID))
		}
		if err != nil {
			return err
		}
	}
	var err error
	for key, offer := range offers.Readable(t.tx, records.KeyOf(who.Server)) {
		if offer.By.ID == who.ID {
			err = errors.Join(err, offers.Delete(t.tx, key))
		}
	}
	return err
}

// Forget empties a person's seats, and takes them and their words out of proposals.
func Forget(tx store.Tx, who app.Actor) error {
	return errors.Join(emptySeats(tx, who.Server, who.ID), forgetRemarks(tx, who.Server, who.ID))
}

func emptySeats(tx store.Tx, server app.ServerID, user app.UserID) error {
	all, err := played.All(tx, app.PersonKey(server, user))
	for _, id := range all {
		_, failure := seats.Edit(tx, id.Key(), func(seated *game.PerSide[app.UserID]) {
			for _, seat := range []*app.UserID{&seated.Red, &seated.Blue} {
				if *seat == user {
					*seat = ""
				}
			}
		})
		err = errors.Join(err, failure)
	}
	return err
}

// forgetRemarks also closes the proposals that a person was part of, so that none is carried out in their name.
func forgetRemarks(tx store.Tx, server app.ServerID, user app.UserID) error {
	for key, remark := range remarks.Readable(tx, records.KeyOf(server)) {
		was := remark
		if remark.By.ID == user {
			remark.Reason = ""
		}
		for _, person := range []*app.Person{&remark.By, &remark.Organiser, &remark.Newcomer, &remark.Leaver} {
			if person.ID == user {
				*person = app.Person{}
			}
		}
		if remark == was {
			continue
		}
		_, err := proposals.Edit(tx, key, func(p *Ballot) { p.Closed = true })
		if err := errors.Join(err, remarks.Put(tx, key, remark)); err != nil {
			return err
		}
	}
	return nil
}

// RenameThreads changes the ids of a server's threads, for a front end whose ids have held people's names.
func RenameThreads(tx store.Tx, server app.ServerID, rename func(app.ChannelID) app.ChannelID) (err error) {
	for g := range All(tx, records.KeyOf(server)) {
		if now := rename(g.Thread); now != g.Thread {
			tx.Erase()
			err = errors.Join(err, editHeading(tx, g.ID, func(g *Heading) { g.Thread = now }),
				threads.Delete(tx, channelKey(server, g.Thread)), threads.Put(tx, channelKey(server, now), g.ID))
		}
	}
	return err
}

// Reword changes the typed text in all that belongs to a game, unless it would then no longer open.
// Its review is dropped, to be made again from the new words.
func Reword(r *records.Rewording, id ID) error {
	err := r.Under(id.Key(), string(headings), string(setups), string(ownForces), string(offers), string(proposals), string(remarks), string(queues))
	inStates := states.Rewrite(r.Tx, id.Key(), func() error { return r.Under(id.Key(), string(states)) })
	inLog := records.Rewording{Tx: log.Plain(r.Tx), Change: r.Change}
	err = errors.Join(err, inLog.Under(id.Key(), string(log.Table)))
	r.Changed += inLog.Changed
	if err := errors.Join(err, inStates, r.WordsUnder(id.Key(), string(notices)), reviews.Delete(r.Tx, id.Key())); err != nil {
		return err
	}
	start, err := states.Get(r.Tx, id.Key(), records.Version{})
	if start == nil {
		return err
	}
	// This renews the digest by which the game is kept open.
	if _, err := putState(r.Tx, id, Step{}, start); err != nil {
		return err
	}
	if _, err := load(r.Tx, id); err != nil {
		return fmt.Errorf("game %d would not open without that word, so it is as it was: %w", id.Number, err)
	}
	return nil
}
