package services_test

import (
	"strings"
	"testing"

	"umpire/app"
	"umpire/app/accounts"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/leagues/season"
	"umpire/engine/game"
)

func TestOnlyAManagerNamesAServersOrganisers(t *testing.T) {
	h := apptest.New(t)
	deputy := cat
	deputy.Roles = []app.RoleID{"marshals"}
	setUp := func(r app.Request) error { return h.Accounts.SetUp(r, accounts.Server{Organisers: "marshals"}) }
	h.Must(setUp(h.From(apptest.Abroad(cat))))
	refused(t, h.Accounts.RequireOrganiser(deputy, "try"), app.Forbidden)
	h.Must(setUp(h.From(olga)))
	h.Must(h.Accounts.RequireOrganiser(deputy, "try"))
	refused(t, h.Accounts.RequireOrganiser(cat, "try"), app.Forbidden)
	useCases{"SetUp": setUp}.refuse(t, h, cat, deputy)
}

func TestAPreferenceIsOnePersonsOnOneServer(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	silence := func(who app.Actor) {
		m.Must(errOf(m.Accounts.Prefer(m.From(who), func(p *accounts.Preferences) { p.NoReminders = true })))
	}
	silence(apptest.Abroad(m.Mover))
	silence(m.Waiter)
	miss(m)
	equal(t, "reminders to the mover", m.Reminders.Load(), 1)
	miss(m)
	equal(t, "and then to the waiter", m.Reminders.Load(), 1)
}

func TestAForgottenPersonLeavesNoTrace(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	newLeague(m.Harness, apptest.Abroad(olga), season.Swiss)
	m.Must(errOf(m.Library.Import(t.Context(), m.From(ann), upload(game.ForceFile, true))))
	m.Must(errOf(m.Games.Draw(m.From(ann), m.Seen(ann), games.Asking{Reason: "Zanzibar calls"})))
	kept, err := m.Privacy.PersonalData(ann.ID)
	m.Must(err)
	equal(t, "servers that know her", len(kept), 2)
	m.Must(m.Privacy.ForgetPerson(ann.ID))
	for _, trace := range []string{ann.Name, "Zanzibar"} {
		equal(t, trace+" is stored", strings.Contains(m.Contents(), trace), false)
	}
	equal(t, "winner", m.Seen(bob).Result.Winner, game.BlueWins)
}

func TestAForgottenServerTakesNoOtherWithIt(t *testing.T) {
	h := apptest.New(t)
	h.Match(ann, bob)
	other := h.Match(apptest.Abroad(ann), apptest.Abroad(bob))
	h.Must(h.Privacy.ForgetServer(apptest.Home))
	equal(t, "the server is stored", strings.Contains(h.Contents(), string(apptest.Home)), false)
	miss(other)
	equal(t, "the other's reminders", h.Reminders.Load(), 1)
	equal(t, "the next game's number", h.Challenge(ann, bob), 2)
}
