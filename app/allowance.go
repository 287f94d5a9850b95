package app

import (
	"cmp"

	"umpire/app/records"
	"umpire/store"
)

// These count the bytes that games and leagues have stored.
const (
	serverUsage records.Table[int] = "server-usage"
	// PersonUsage is keyed by PersonKey.
	PersonUsage records.Table[int] = "person-usage"
)

// Allowance is the bytes that games and leagues may take up. Stored forces and maps have limits of their own.
type Allowance struct{ Person, Server int }

const megabyte = 1 << 20

// OrDefault gives the default where a limit is 0.
func (a Allowance) OrDefault() Allowance {
	return Allowance{Person: cmp.Or(a.Person, 250*megabyte), Server: cmp.Or(a.Server, 4000*megabyte)}
}

// Charge counts what write stores against a server and, unless that is empty, a person.
func Charge(tx store.Tx, server ServerID, who UserID, write func() error) error {
	before := tx.Written()
	if err := write(); err != nil {
		return err
	}
	size := tx.Written() - before
	add := func(used *int) { *used += size }
	if _, err := serverUsage.Edit(tx, records.KeyOf(server), add); err != nil || who == "" {
		return err
	}
	_, err := PersonUsage.Edit(tx, PersonKey(server, who), add)
	return err
}

// ServerHasRoom refuses a server that has used all its storage.
func (a Allowance) ServerHasRoom(tx store.Reader, server ServerID) error {
	used, _, err := serverUsage.Find(tx, records.KeyOf(server))
	if used >= a.Server {
		return Limit.Errorf("This server has used all %d MB that Umpire keeps for its games and leagues, so nothing new can start. "+
			"Games in play go on. Whoever runs the bot can raise server_limit_mb.", a.Server/megabyte)
	}
	return err
}

// PersonHasRoom is asked before a person starts a game.
func (a Allowance) PersonHasRoom(tx store.Reader, server ServerID, who UserID) error {
	used, _, err := PersonUsage.Find(tx, PersonKey(server, who))
	if used >= a.Person {
		return Limit.Errorf("Your games have used all %d MB that Umpire keeps for one person, so you cannot start another. "+
			"Those in play go on. Whoever runs the bot can raise person_limit_mb.", a.Person/megabyte)
	}
	return err
}

// MayAddEntry stops someone who gives and takes back orders without end. Play alone never comes near it.
func (a Allowance) MayAddEntry(tx store.Reader, server ServerID, who UserID) error {
	const leastMargin = 100 * megabyte
	used, _, err := PersonUsage.Find(tx, PersonKey(server, who))
	if most := a.Person + leastMargin; used >= most {
		return Limit.Errorf("Your games have used %d MB, far past the %d MB that Umpire keeps for one person, so it can store no more of your orders. "+
			"Whoever runs the bot can raise person_limit_mb.", used/megabyte, a.Person/megabyte)
	}
	return err
}
