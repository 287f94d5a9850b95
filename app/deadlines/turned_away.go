package deadlines

import (
	"encoding/json"

	"umpire/app"
	"umpire/app/records"
	"umpire/store"
)

// turnedAwayTopic is for the other processes, since any of them may be the one to see the deadline fall.
const turnedAwayTopic store.Topic = "turned-away"

type turnedAway struct {
	Person records.Key
	At     Deadline
}

// TurnedAway notes that a person's request failed through no fault of theirs.
func (k *Keeper) TurnedAway(server app.ServerID, who app.UserID) {
	now := k.clock.Now()
	// If the time lost so far cannot be read, all of it counts in their favour.
	at, _ := records.Read(k.store, func(tx store.Reader) (Deadline, error) { return k.Set(tx, "", now) })
	at.Due = now
	k.turnedAway.Add(app.PersonKey(server, who), at, 1)
	words, _ := json.Marshal(turnedAway{app.PersonKey(server, who), at}) // It is plain data.
	k.store.Announce(turnedAwayTopic, string(words))
}

func (k *Keeper) hearTurnedAway(words string) {
	var news turnedAway
	if json.Unmarshal([]byte(words), &news) == nil {
		k.turnedAway.Add(news.Person, news.At, 1)
	}
}
