package commands

import (
	"cmp"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/records"
	"umpire/store"
)

// Allowance is the bytes that games and leagues may take up. Stored forces and maps have limits of their own.
type Allowance struct{ Person, Server int }

const megabyte = 1 << 20

func (a Allowance) orDefault() Allowance {
	return Allowance{Person: cmp.Or(a.Person, 250*megabyte), Server: cmp.Or(a.Server, 4000*megabyte)}
}

// charged counts what write stores against a server and, unless that is empty, a person.
func charged(tx *store.Tx, server chat.ServerID, who chat.UserID, write func() error) error {
	before := tx.Written()
	if err := write(); err != nil {
		return err
	}
	size := tx.Written() - before
	add := func(used *int) { *used += size }
	if _, err := records.ServerUsage.Edit(tx, records.KeyOf(server), add); err != nil || who == "" {
		return err
	}
	_, err := records.PersonUsage.Edit(tx, records.PersonKey(server, who), add)
	return err
}

// serverHasRoom is asked before anything new starts. What is in play always goes on.
func (s *Service) serverHasRoom(tx *store.Tx, server chat.ServerID) error {
	used, _, err := records.ServerUsage.Find(tx, records.KeyOf(server))
	if used >= s.Allowance.Server {
		return refusef("This server has used all %d MB that Umpire keeps for its games and leagues, so nothing new can start. "+
			"Games in play go on. Whoever runs the bot can raise server_limit_mb.", s.Allowance.Server/megabyte)
	}
	return err
}

func (s *Service) personHasRoom(tx *store.Tx, server chat.ServerID, who chat.UserID) error {
	used, _, err := records.PersonUsage.Find(tx, records.PersonKey(server, who))
	if used >= s.Allowance.Person {
		return refusef("Your games have used all %d MB that Umpire keeps for one person, so you cannot start another. "+
			"Those in play go on. Whoever runs the bot can raise person_limit_mb.", s.Allowance.Person/megabyte)
	}
	return err
}

// mayAddEntry stops someone who gives and takes back orders without end. Play alone never comes near it.
func (s *Service) mayAddEntry(tx *store.Tx, server chat.ServerID, who chat.UserID) error {
	const leastMargin = 100 * megabyte
	used, _, err := records.PersonUsage.Find(tx, records.PersonKey(server, who))
	if most := s.Allowance.Person + leastMargin; used >= most {
		return refusef("Your games have used %d MB, far past the %d MB that Umpire keeps for one person, so it can store no more of your orders. "+
			"Whoever runs the bot can raise person_limit_mb.", used/megabyte, s.Allowance.Person/megabyte)
	}
	return err
}

// payer gives the person whom an entry is counted against: its author, or else the challenger.
func (ch *change) payer() chat.UserID {
	if side := ch.Entry.Side; side != "" && ch.After.Players.Of(side).ID != "" {
		return ch.After.Players.Of(side).ID
	}
	return ch.After.Players.Red.ID
}
