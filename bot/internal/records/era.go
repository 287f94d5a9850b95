package records

import (
	"umpire/bot/internal/chat"
	"umpire/store"
)

// Era names the time from one restore to the next. It is empty before the first.
type Era string

const (
	// Eras has the present one, under the empty key.
	Eras Table[Era] = "era"
	// survivors is keyed by server and then the Era that ended.
	survivors Table[Survivors] = "survivors"
)

// Survivors is the highest numbers that an era gave to games and leagues that this store has.
// A higher number from that era is of something lost, whatever has that number here.
type Survivors struct {
	Games   int `json:"games"`
	Leagues int `json:"leagues"`
}

// SurvivorsOf gives none for an era that this store did not go through.
func SurvivorsOf(tx *store.Tx, server chat.ServerID, era Era) (Survivors, error) {
	found, _, err := survivors.Find(tx, KeyOf(server)+KeyOf(era))
	return found, err
}

// BeginEra ends the present era.
func BeginEra(tx *store.Tx, next Era) error {
	// Where a record is damaged, fewer old buttons work, which is safe.
	ending, _, damage := Eras.Find(tx, "")
	for _, server := range ServerIDs(tx) {
		if damage != nil {
			break
		}
		games, _, _ := counters.Find(tx, KeyOf(server)+KeyOf(Games))
		leagues, _, _ := counters.Find(tx, KeyOf(server)+KeyOf(Leagues))
		if err := survivors.Put(tx, KeyOf(server)+KeyOf(ending), Survivors{games, leagues}); err != nil {
			return err
		}
	}
	return Eras.Put(tx, "", next)
}
