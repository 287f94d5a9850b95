package commands

import (
	"cmp"
	"context"
	"slices"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/records"
	"umpire/engine/game"
	"umpire/store"
)

const proposalJob jobs.Kind[proposalPost] = "proposal"

// proposalPost announces a proposal, or that it was turned down.
type proposalPost struct {
	Game       records.GameID `json:"game"`
	Number     int            `json:"number"`
	Declined   bool           `json:"declined,omitempty"`
	DeclinedBy game.Side      `json:"declined_by,omitempty"`
}

var motionNames = map[records.EntryKind]string{
	records.Undone: "an undo", records.Ruled: "a ruling", records.Drawn: "a draw", records.Substituted: "a substitute",
}

func (s *Service) postProposal(ctx context.Context, job jobs.Job, post proposalPost) error {
	p, err := records.Read(s.Store, func(tx *store.Tx) (proposal, error) {
		m, err := loadHeading(tx, post.Game)
		if err != nil {
			return proposal{}, err
		}
		return loadProposal(tx, m, post.Number)
	})
	switch {
	case err != nil:
		return err
	case post.Declined:
		return s.postInThread(ctx, job, p.match, p.turnedDown(post.DeclinedBy))
	case p.open():
		return s.postInThread(ctx, job, p.match, p.question())
	}
	return nil
}

func (p proposal) question() chat.Message {
	awaited, people := p.awaited()
	return chat.Message{
		Text: chat.Lines(
			chat.Join(named(p.remark.By), chat.Plain(" asks for "), chat.Bold(motionNames[p.Kind]), chat.Plain(".")),
			p.terms(),
			chat.Join(chat.Plain("It needs "), awaited, chat.Plain(", and lapses if the game moves on.")),
		),
		Ping: ping(people...),
		Rows: rows(
			button("Agree", chat.Primary, agreeControl.id(p.match.ID.Number, p.Number)),
			button("Decline", chat.Quiet, disagreeControl.id(p.match.ID.Number, p.Number)),
		),
	}
}

func (p proposal) turnedDown(by game.Side) chat.Message {
	if by == p.By && by != game.Nobody {
		return chat.Message{Text: chat.Join(p.match.player(by), chat.Plainf(" no longer asks for %s.", motionNames[p.Kind]))}
	}
	text := chat.Join(named(p.remark.By), chat.Plainf(", your request for %s is declined.", motionNames[p.Kind]))
	if by != game.Nobody && p.Kind == records.Ruled {
		text = chat.Join(text, chat.Plain(" An organiser who is not playing can still decide it, with "), chat.Code("/ruling"), chat.Plain("."))
	}
	return chat.Message{Text: text, Ping: ping(p.remark.By)}
}

// terms says what would change, and why.
func (p proposal) terms() chat.Text {
	return chat.Lines(p.seating("would take"), line(p.Effect), p.reason())
}

func (p proposal) seating(verb string) chat.Text {
	if p.Kind != records.Substituted {
		return nil
	}
	return chat.Join(named(p.remark.Newcomer), chat.Plainf(" %s over %s from ", verb, p.Seat.Title()), named(p.remark.Leaver), chat.Plain("."))
}

func (p proposal) reason() chat.Text {
	if p.remark.Reason == "" {
		return nil
	}
	return chat.Plainf("Reason: “%s”", p.remark.Reason)
}

// awaited names those who have yet to agree, and gives the ones that can be pinged.
func (p proposal) awaited() (who chat.Text, people []records.Person) {
	add := func(next chat.Text) {
		if who != nil {
			who = chat.Join(who, chat.Plain(" and "))
		}
		who = chat.Join(who, next)
	}
	const organiser = "an organiser who is not playing"
	if p.Kind == records.Substituted && !p.Willing {
		add(named(p.remark.Newcomer))
		people = append(people, p.remark.Newcomer)
	}
	if p.approved() {
		return who, people
	}
	if p.needsOrganiser() {
		add(chat.Plain(organiser))
		return who, people
	}
	for _, side := range []game.Side{game.Red, game.Blue} {
		if !*p.Agreed.Of(side) {
			add(p.match.player(side))
			people = append(people, *p.match.Players.Of(side))
		}
	}
	if p.Kind != records.Undone {
		who = chat.Join(who, chat.Plain(" (or "+organiser+")"))
	}
	return who, people
}

// authority says, for the log, on whose word a carried proposal stands. It is empty for no proposal.
func (p proposal) authority() chat.Text {
	if p.Kind == "" {
		return nil
	}
	by := chat.Plain("Agreed by both players.")
	if p.Decided {
		by = chat.Join(chat.Plain("Decided by an organiser, "), named(p.remark.Organiser), chat.Plain("."))
	}
	return chat.Lines(p.seating("takes"), by, p.reason())
}

// notify adds to an entry's post the players who have not yet heard that the proposal was carried.
func (p proposal) notify(message *chat.Message) {
	var who chat.Text
	for _, side := range []game.Side{game.Red, game.Blue} {
		person := *p.match.Players.Of(side)
		if (p.Decided || side == p.By) && person.ID != "" && !slices.Contains(message.Ping, person.ID) {
			who, message.Ping = chat.Join(who, mention(person), chat.Plain(" ")), append(message.Ping, person.ID)
		}
	}
	message.Text = chat.Lines(who, message.Text)
}

// named mentions a person who may have been forgotten.
func named(p records.Person) chat.Text {
	p.Name = cmp.Or(p.Name, "a former member")
	return mention(p)
}
