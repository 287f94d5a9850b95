package accounts

import (
	"umpire/app"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// Preferred is keyed by PersonKey.
const Preferred records.Table[Preferences] = "preferences"

// Preferences are what one person has chosen in one server.
type Preferences struct {
	NoReminders    bool `json:"no_reminders,omitempty"`
	NoPreview      bool `json:"no_preview,omitempty"`
	DirectMessages bool `json:"direct_messages,omitempty"`
	// Standing orders are given at the start of each game whose rules have them.
	Standing []game.StandingOrder `json:"standing,omitempty"`
}

// Preferences gives a person's preferences.
func (s *Service) Preferences(server app.ServerID, user app.UserID) (Preferences, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Preferences, error) { return Preferred.OrZero(tx, app.PersonKey(server, user)) })
}

// Prefer changes the actor's preferences, and gives the result.
func (s *Service) Prefer(req app.Request, change func(*Preferences)) (p Preferences, err error) {
	err = s.env.Update(req, func(tx store.Tx) (err error) {
		p, err = Preferred.Edit(tx, req.Key(), change)
		return err
	})
	return p, err
}
