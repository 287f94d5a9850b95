// Package app holds what all of Umpire's use-cases share: who asks, how they are refused, and what the
// use-cases work with. The use-cases are in the packages below it, and know of no front end.
package app

import (
	"umpire/app/records"
	"umpire/store"
)

type (
	// RequestID is a front end's id for one command or press.
	RequestID string
	// ServerID is a community.
	ServerID string
	// ChannelID is a channel or a thread.
	ChannelID string
	// MessageID is a message in a channel.
	MessageID string
	// UserID is a person, the same on every server.
	UserID string
	// RoleID is a role on one server.
	RoleID string
)

// Person is a member of one server.
type Person struct {
	ID   UserID `json:"id"`
	Name string `json:"name"`
}

// Actor is a person, with their rights on the server where they act.
type Actor struct {
	Person
	Server ServerID
	Roles  []RoleID
	// Manager may manage the server.
	Manager bool
}

// Key is the actor's PersonKey.
func (a Actor) Key() records.Key { return PersonKey(a.Server, a.ID) }

// PersonKey is the key of a member of a server.
func PersonKey(server ServerID, user UserID) records.Key {
	return records.KeyOf(server) + records.KeyOf(user)
}

// Request is an actor asking for a change.
type Request struct {
	Actor
	// Nonce is the same when a request is delivered twice, and goes into any dice that it rolls.
	Nonce RequestID
	// Also, if set, joins the change's transaction, for a record of the front end's own.
	Also func(store.Tx) error
}
