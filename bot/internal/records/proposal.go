package records

import (
	"umpire/engine/game"
	"umpire/store"
)

// Both are keyed by GameID and then the proposal's number, from 1.
const (
	Proposals Table[Proposal] = "proposal"
	// Remarks alone holds the people behind a proposal, and what they typed.
	Remarks Table[Remark] = "remark"
)

// The kinds of entry that a proposal can make. They are also the kinds of Motion.
const (
	Undone      EntryKind = "undo"
	Ruled       EntryKind = "ruling"
	Drawn       EntryKind = "agreement"
	Substituted EntryKind = "substitution"
)

// Motion is a change that no player may make alone.
type Motion struct {
	Kind EntryKind `json:"kind"`
	// Back is the first order that an undo takes back.
	Back   OrderNumber `json:"back,omitempty"`
	Ruling game.Ruling `json:"ruling,omitzero"`
	// Seat is the one that a substitute takes.
	Seat game.Side `json:"seat,omitempty"`
}

// Proposal is a motion, and who is for it. It lapses when the game moves on from At.
type Proposal struct {
	Motion
	Number int         `json:"number"`
	At     OrderNumber `json:"at"`
	// By is the side that asked, or Nobody for an organiser.
	By game.Side `json:"by,omitempty"`
	// Effect says what it would do.
	Effect string             `json:"effect"`
	Agreed game.PerSide[bool] `json:"agreed"`
	// Decided is an organiser's support, and Willing the substitute's.
	Decided bool `json:"decided,omitempty"`
	Willing bool `json:"willing,omitempty"`
	Posted  bool `json:"posted,omitempty"`
	// Closed is set when it is declined or withdrawn, or someone in it is forgotten.
	Closed bool `json:"closed,omitempty"`
}

// Remark is the human side of a proposal. Whoever is forgotten is left empty.
type Remark struct {
	By        Person `json:"by,omitzero"`
	Reason    string `json:"reason,omitempty"`
	Organiser Person `json:"organiser,omitzero"`
	// Newcomer would take the seat of Leaver.
	Newcomer Person `json:"newcomer,omitzero"`
	Leaver   Person `json:"leaver,omitzero"`
}

// Proposal gives the key of one of the game's proposals.
func (id GameID) Proposal(number int) Key { return id.Key() + Numbered(number) }

// Replace gives a seat to a newcomer, and takes the game off the lists of whoever had it.
func Replace(tx *store.Tx, id GameID, side game.Side, newcomer Person) error {
	seats, err := Seats.Get(tx, id.Key())
	if err != nil {
		return err
	}
	for _, list := range []Table[GameID]{Played, Current} {
		if err := list.Delete(tx, id.Of(*seats.Of(side))); err != nil {
			return err
		}
	}
	return Sit(tx, id, side, newcomer)
}
