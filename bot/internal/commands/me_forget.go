package commands

import (
	"errors"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const forgetControl controlKind = "forget"

func meForgetCommand() command {
	return command{
		Command: chat.Command{Name: "me forget", About: "Remove your id, name and typed text from Umpire, on every server. The games stay"},
		run: func(c *call) (chat.Reply, error) {
			if c.Scripted {
				return pressForget(c, nil)
			}
			reply := say(
				chat.Bold("Have Umpire forget you, on every server?"),
				chat.Plain("• You resign your games in play, your challenges are called off, and you leave your leagues."),
				chat.Plain("• Your id, name, settings, forces, imported maps and typed reasons are deleted, and your record and rating with them."),
				chat.Plain("• Games and results stay, as Red's or Blue's, with the names of the units, maps and leagues in them."),
				chat.Plain("• Messages already in Discord stay. So do earlier backups until they are deleted, but restoring one does not bring you back."),
				chat.Plain("It cannot be undone."),
			)
			reply.Rows = rows(button("Forget me", chat.Danger, forgetControl.id()), cancelButton())
			return reply, nil
		},
	}
}

func pressForget(c *call, _ arguments) (chat.Reply, error) {
	reply := say(chat.Plain("Umpire has forgotten you. If you play again, you start afresh."))
	reply.Forgotten = true
	return reply, c.ForgetPerson(c.From.ID)
}

// personalTables lists those whose keys start with a PersonKey.
func personalTables() []records.AnyTable {
	return []records.AnyTable{
		records.Forces.Labels, records.Forces.Files, records.Imported, records.Unsaved, records.Builds,
		records.People, records.Played, records.Current, records.Preferred, records.PersonUsage,
	}
}

// forget goes in this order because each step can write what a later one removes.
func (s *Service) forget(tx *store.Tx, server chat.ServerID, user chat.UserID) error {
	for _, step := range []func(*store.Tx, chat.ServerID, chat.UserID) error{
		s.forgetInLeagues, s.leaveGames, forgetRatings, emptySeats, forgetRemarks, forgetMaps,
	} {
		if err := step(tx, server, user); err != nil {
			return err
		}
	}
	for _, table := range personalTables() {
		for key := range table.Keys(tx, records.PersonKey(server, user)) {
			if err := table.Delete(tx, key); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Service) leaveGames(tx *store.Tx, server chat.ServerID, user chat.UserID) error {
	for key := range records.Current.Keys(tx, records.PersonKey(server, user)) {
		id, err := records.Current.Get(tx, key)
		if err == nil {
			err = s.leaveGame(tx, id, user)
		}
		if err != nil {
			return err
		}
	}
	return dropOffers(tx, records.KeyOf(server), user)
}

func (s *Service) leaveGame(tx *store.Tx, id records.GameID, user chat.UserID) error {
	m, err := loadHeading(tx, id)
	if err != nil {
		return err
	}
	if m.Stage == records.Offered {
		return s.withdraw(tx, m)
	}
	if m.Table, err = records.State(tx, id, m.Head); err != nil {
		return err
	}
	return s.walkAway(tx, m, m.side(user))
}

func emptySeats(tx *store.Tx, server chat.ServerID, user chat.UserID) error {
	played, err := records.Played.All(tx, records.PersonKey(server, user))
	for _, id := range played {
		_, failure := records.Seats.Edit(tx, id.Key(), func(seats *game.PerSide[chat.UserID]) {
			for _, seat := range []*chat.UserID{&seats.Red, &seats.Blue} {
				if *seat == user {
					*seat = ""
				}
			}
		})
		err = errors.Join(err, failure)
	}
	return err
}

// forgetMaps takes a person's maps off the server's shelf. Games and leagues have their own copies.
func forgetMaps(tx *store.Tx, server chat.ServerID, user chat.UserID) error {
	imported, err := records.Imported.All(tx, records.PersonKey(server, user))
	for _, name := range imported {
		err = errors.Join(err, records.Maps.Delete(tx, records.KeyOf(server), name))
	}
	return err
}

// forgetRemarks also closes the proposals that a person was part of, so that none is carried out in their name.
func forgetRemarks(tx *store.Tx, server chat.ServerID, user chat.UserID) error {
	for key, remark := range records.Remarks.Readable(tx, records.KeyOf(server)) {
		was := remark
		if remark.By.ID == user {
			remark.Reason = ""
		}
		for _, person := range []*records.Person{&remark.By, &remark.Organiser, &remark.Newcomer, &remark.Leaver} {
			if person.ID == user {
				*person = records.Person{}
			}
		}
		if remark == was {
			continue
		}
		_, err := records.Proposals.Edit(tx, key, func(p *records.Proposal) { p.Closed = true })
		if err := errors.Join(err, records.Remarks.Put(tx, key, remark)); err != nil {
			return err
		}
	}
	return nil
}
