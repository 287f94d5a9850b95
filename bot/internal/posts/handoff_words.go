package posts

import (
	"fmt"
	"slices"

	"umpire/app/games"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/engine/notation"
)

// handOffMessage calls whoever must act, or gives the result, with all that has happened since they last acted.
func (p *Poster) handOffMessage(r report) (chat.Message, error) {
	story, err := show.Tell(p.Games, r.Game, show.Span{After: r.Since, Last: r.Number})
	if err != nil {
		return chat.Message{}, err
	}
	message := r.handOffWords(story)
	message.Rows = p.withBoard(message.Rows, r.match.ID)
	message.Files = append(show.Board(p.Log, story.Scene()), r.Replay...)
	return message, nil
}

// handOffWords has all that a notification shows in its first line.
func (r report) handOffWords(story show.Story) chat.Message {
	g, view := r.match.Game, story.After
	details := show.StoryButtons(g.ID, story)
	if g.Unplayed() {
		details = nil
	}
	if g.Lesson != "" {
		return r.lessonWords()
	}
	happened := chat.Lines(story.Outcome(), story.Lines(), show.Authority(r.carried))
	var message chat.Message
	switch {
	case g.Stage == games.Finished:
		message = chat.Message{Text: chat.Paragraphs(chat.Join(chat.Bold(fmt.Sprintf("Game %d is over.", g.ID.Number)), chat.Plain(" "), show.Verdict(g)),
			happened, afterword(r.match, r.luck)), Ping: r.toldOfEnd()}
	case r.HandOff != game.Nobody || r.Back:
		message.Text = chat.Paragraphs(
			chat.Lines(chat.Join(show.Player(g.Players, view.ToAct), chat.Plain(", "), chat.Bold("your move"), chat.Plain(" in "+show.Name(g)+".")), happened),
			chat.Lines(chat.Join(chat.Plainf("%s. ", show.Moment(view)), show.Outlook(view)), chat.Line(notation.Spell(view.Prompt)), show.DeadlineNote(r.clock)))
		if !r.Back {
			message.Ping = show.Ping(*g.Players.Of(r.HandOff))
		}
	default:
		message.Text = chat.Paragraphs(happened, chat.Plainf("It is %s's move.", view.ToAct.Title()))
	}
	notify(r.carried, &message)
	message.Rows = controls.Rows(slices.Concat(show.PlayButtons(g), show.ReviewButtons(g), details, show.PlanButtons(g, "Queue"))...)
	return message
}

// opening brings into the new thread whichever player the first hand-off will not.
func (r report) opening() chat.Message {
	message := chat.Message{Text: opening(r.match, r.match.View())}
	for _, side := range game.Sides() {
		if side != r.HandOff {
			message.Ping = append(message.Ping, show.Ping(*r.match.Players.Of(side))...)
		}
	}
	return message
}

// liveMessage gives a live post as it first was or, if a run of orders has followed it, with that too.
func (p *Poster) liveMessage(id games.ID, live livePost) (chat.Message, error) {
	if live.Post.Game == (games.ID{}) {
		return p.runMessage(id, live.Run, nil)
	}
	r, err := p.read(live.Post)
	if err != nil {
		return chat.Message{}, err
	}
	if live.Run == (show.Span{}) {
		r.clock = games.Clock{}
		message, err := p.handOffMessage(r)
		message.Ping = nil
		return message, err
	}
	earlier, err := show.Tell(p.Games, id, show.Span{After: r.Since, Last: r.Number})
	if err != nil {
		return chat.Message{}, err
	}
	return p.runMessage(id, live.Run, chat.Paragraphs(chat.Lines(earlier.Outcome(), earlier.Lines(), show.Authority(r.carried)), chat.Bold("Since then")))
}

func (p *Poster) runMessage(id games.ID, span show.Span, lead chat.Text) (chat.Message, error) {
	run, err := show.Tell(p.Games, id, span)
	if err != nil {
		return chat.Message{}, err
	}
	g, err := p.Games.Get(id)
	if err != nil {
		return chat.Message{}, err
	}
	t, err := p.Games.Clock(g)
	message := chat.Message{
		Text: chat.Lines(lead, run.Outcome(), run.Lines()), Files: show.Board(p.Log, run.Scene()),
		Rows: p.withBoard(controls.Rows(slices.Concat(show.PlayButtons(g), show.StoryButtons(id, run), show.PlanButtons(g, "Queue"))...), id),
	}
	if g.Head.Number == span.Last && g.Stage == games.Playing {
		message.Text = chat.Paragraphs(message.Text,
			chat.Lines(chat.Join(show.Player(g.Players, g.ToAct), chat.Plainf(" is to move. %s.", show.Moment(run.After))), show.DeadlineNote(t)))
	}
	return message, err
}
