// Package accounts keeps each server's settings and organisers, and each person's preferences.
package accounts

import (
	"slices"

	"umpire/app"
	"umpire/app/records"
	"umpire/store"
)

// Service has the use-cases.
type Service struct{ env *app.Env }

// New makes the service.
func New(env *app.Env) *Service { return &Service{env} }

// Servers is keyed by the server alone.
const Servers records.Table[Server] = "server"

// Server is one server's settings.
type Server struct {
	// Channel is where leagues are run. Notice is the pinned message that says so.
	Channel app.ChannelID `json:"channel,omitempty"`
	Notice  app.MessageID `json:"notice,omitempty"`
	// Organisers is a role. Those who manage the server are organisers without it.
	Organisers app.RoleID `json:"organisers,omitempty"`
}

// Server gives a server's settings.
func (s *Service) Server(id app.ServerID) (Server, error) {
	return records.Read(s.env.Store, func(tx store.Reader) (Server, error) { return Servers.OrZero(tx, records.KeyOf(id)) })
}

// MaySetUp refuses anyone who does not manage the server.
func MaySetUp(actor app.Actor) error {
	if !actor.Manager {
		return app.Forbidden.Errorf("Only someone who manages the server can change its settings.")
	}
	return nil
}

// SetUp stores a server's settings.
func (s *Service) SetUp(req app.Request, settings Server) error {
	if err := MaySetUp(req.Actor); err != nil {
		return err
	}
	return s.env.Update(req, func(tx store.Tx) error { return Servers.Put(tx, records.KeyOf(req.Server), settings) })
}

// UnlessOrganiser gives the refusal to anyone who neither has the organiser role nor manages the server.
func UnlessOrganiser(tx store.Reader, actor app.Actor, refusal error) error {
	server, err := Servers.OrZero(tx, records.KeyOf(actor.Server))
	if err != nil || actor.Manager || server.Organisers != "" && slices.Contains(actor.Roles, server.Organisers) {
		return err
	}
	return refusal
}

// RequireOrganiser refuses anyone else. The deed completes "Only an organiser can".
func (s *Service) RequireOrganiser(actor app.Actor, deed string) error {
	return s.env.Store.View(func(tx store.Reader) error {
		return UnlessOrganiser(tx, actor, app.Forbidden.Errorf("Only an organiser can %s.", deed).With(app.AskOrganiser))
	})
}
