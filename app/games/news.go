package games

import (
	"errors"
	"strings"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/records"
	"umpire/engine/game"
	"umpire/store"
)

// News that people must hear is left in the queue, in the transaction that makes it, for a front end to post.
const (
	// ChallengeNews says that a challenge has been made, or has changed.
	ChallengeNews jobs.Kind[ID]           = "challenge"
	OfferNews     jobs.Kind[OfferStep]    = "force-offer"
	PauseNews     jobs.Kind[PauseStep]    = "pause"
	ProposalNews  jobs.Kind[ProposalStep] = "proposal"
	RecallNews    jobs.Kind[Recall]       = "recap"
	ClaimableNews jobs.Kind[ID]           = "claimable"
	CorrectedNews jobs.Kind[ID]           = "new-result"
	RestoredNews  jobs.Kind[ID]           = "restored-game"
	// ParkedNews says, from a lane that is not held up, that the game's own is.
	ParkedNews jobs.Kind[ID] = "parked"
)

const laneClass jobs.Class = "game"

// Lane keeps a game's posts in order.
func (id ID) Lane() jobs.Lane { return laneClass.Lane(id.Key()) }

// Recall brings a side back to a game's thread or, with no side, both to its new one.
type Recall struct {
	Game ID        `json:"game"`
	For  game.Side `json:"for,omitempty"`
}

// laneGame gives the game whose posts a lane holds, if it is a game's.
func laneGame(tx store.Reader, lane jobs.Lane) (Heading, bool, error) {
	key, isGame := strings.CutPrefix(string(lane), string(laneClass.Lane("")))
	if !isGame {
		return Heading{}, false, nil
	}
	g, found, err := headings.Find(tx, records.Key(key))
	return g.Heading, found, err
}

func (s *Service) laneParked(tx store.Tx, lane jobs.Lane, _ jobs.Parking) error {
	g, found, err := laneGame(tx, lane)
	if !found {
		return err
	}
	return ParkedNews.Add(s.env.Queue, tx, "parked/"+jobs.Lane(g.ID.Key()), g.ID)
}

// Recall has a player called to their game's thread.
func (s *Service) Recall(req app.Request, g Seen) error {
	side, err := g.m.seatOf(req.Actor)
	if err != nil {
		return err
	}
	return s.env.Update(req, func(tx store.Tx) error { return RecallNews.Add(s.env.Queue, tx, g.ID.Lane(), Recall{g.ID, side}) })
}

// SetChallengePost notes the message that shows a challenge.
func (s *Service) SetChallengePost(id ID, post app.MessageID) error {
	return s.env.Change(id.Server, func(tx store.Tx) error { return editHeading(tx, id, func(g *Heading) { g.Challenge = post }) })
}

// SetThread gives a game its thread, in place of any that was deleted.
func (s *Service) SetThread(g Game, thread app.ChannelID) error {
	return s.env.Change(g.ID.Server, func(tx store.Tx) error {
		err := errors.Join(editHeading(tx, g.ID, func(g *Heading) { g.Thread = thread }), threads.Put(tx, channelKey(g.ID.Server, thread), g.ID))
		if g.Challenge != "" {
			err = errors.Join(err, ChallengeNews.Add(s.env.Queue, tx, g.ID.Lane(), g.ID))
		}
		if g.Thread == "" {
			return err
		}
		return errors.Join(err, threads.Delete(tx, channelKey(g.ID.Server, g.Thread)), RecallNews.Add(s.env.Queue, tx, g.ID.Lane(), Recall{Game: g.ID}))
	})
}
