package posts

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"umpire/app"
	"umpire/app/games"
	"umpire/app/jobs"
	"umpire/app/library"
	"umpire/app/tutorial"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/engine/game"
	"umpire/internal/text"
)

// A hand-off's summary reads at most summaryEntries, and shows at most summaryLines.
const (
	summaryEntries = 40
	summaryLines   = 12
)

const entryJob jobs.Kind[entryPost] = "entry"

// entryPost is an entry to post. It is worded and drawn when its turn comes.
type entryPost struct {
	Game   games.ID          `json:"game"`
	Number games.OrderNumber `json:"number"`
	// HandOff is the side to ping, which last acted at Since.
	HandOff game.Side         `json:"hand_off,omitempty"`
	Since   games.OrderNumber `json:"since,omitempty"`
	// Replay goes with a game's last post.
	Replay []chat.File `json:"replay,omitempty"`
	// Back says that queued orders have carried play back to a player who needs no ping.
	Back bool `json:"back,omitempty"`
}

// report is all that goes into an entry's post.
type report struct {
	entryPost
	// match has the table as the entry left it.
	match games.Seen
	entry games.Entry
	// missed is what happened between Since and this entry.
	missed []game.Event
	// carried is the proposal that the entry carried out, if any.
	carried games.Proposal
	// luck is counted for the last entry alone.
	luck   game.PerSide[games.Luck]
	lesson tutorial.Progress
	// clock is set while the side that the entry left to act still is.
	clock games.Clock
}

// postEntry gives each entry a post of its own, with all its dice, only where posts cannot be edited.
func (p *Poster) postEntry(ctx context.Context, job jobs.Job, post entryPost) error {
	if p.Platform.CanEdit() {
		return p.gather(ctx, job, post)
	}
	r, err := p.read(post)
	if err != nil {
		return err
	}
	view := r.match.View()
	message := r.words(view)
	notify(r.carried, &message)
	message.Files = append(show.Board(p.Log, show.SceneAfter(view, r.entry.Events)), post.Replay...)
	return p.inThread(ctx, job, r.match.Game, message)
}

func (p *Poster) read(post entryPost) (r report, err error) {
	r.entryPost = post
	if r.match, err = p.Games.WatchAt(post.Game, post.Number); err != nil {
		return r, err
	}
	first := post.Number
	if r.match.Stage == games.Finished {
		first = 0
	} else if post.HandOff != game.Nobody && !p.Platform.CanEdit() {
		first = min(first, max(post.Since+1, post.Number-min(post.Number, summaryEntries)))
	}
	h, err := p.Games.History(post.Game, first, post.Number)
	if err != nil {
		return r, err
	}
	r.entry, r.luck = h[len(h)-1].Entry, h.Luck()
	for _, earlier := range h[:len(h)-1].InForce() {
		r.missed = append(r.missed, games.Highlights(earlier.Events)...)
	}
	if r.match.View().ToAct == r.match.ToAct {
		if r.clock, err = p.Games.Clock(r.match.Game); err != nil {
			return r, err
		}
	}
	if r.lesson, err = p.Tutorial.Progress(r.match.Game); err != nil {
		return r, err
	}
	r.carried, err = p.Games.Proposal(r.match.Game, r.entry.Proposal)
	return r, err
}

func (r report) words(view game.View) chat.Message {
	m := r.match
	if m.Lesson != "" {
		return r.lessonWords()
	}
	message := chat.Message{Text: chat.Lines(show.SourceNote(r.entry), show.Narrate(games.Public(r.entry.Events)), show.Authority(r.carried))}
	switch {
	case m.Stage == games.Finished:
		message.Text, message.Ping = chat.Paragraphs(message.Text, chat.Lines(show.Verdict(m.Game), afterword(m, r.luck))), r.toldOfEnd()
	case r.Back:
		message.Text = chat.Paragraphs(message.Text, chat.Lines(show.TurnNotice(m.Game, view), show.DeadlineNote(r.clock)))
	case r.HandOff != game.Nobody:
		message.Text = chat.Paragraphs(message.Text, chat.Lines(show.TurnNotice(m.Game, view), show.DeadlineNote(r.clock)), summary(r.missed))
		message.Ping = show.Ping(*m.Players.Of(r.HandOff))
	}
	message.Rows = controls.Rows(slices.Concat(show.PlayButtons(m.Game), show.ReviewButtons(m.Game), show.PlanButtons(m.Game, "Queue"))...)
	if r.entry.Kind == games.Started {
		message.Text = chat.Paragraphs(opening(m, view), message.Text)
		// A ping is what brings each player into the new thread.
		message.Ping = show.Ping(m.Players.Red, m.Players.Blue)
	}
	return message
}

// toldOfEnd pings whoever did not end the game themselves.
func (r report) toldOfEnd() []app.UserID {
	if r.entry.Side != game.Nobody && !r.entry.Source.Unattended() {
		return show.Ping(*r.match.Players.Of(r.entry.Side.Other()))
	}
	return show.Ping(r.match.Players.Red, r.match.Players.Blue)
}

func opening(m games.Seen, view game.View) chat.Text {
	lines := []chat.Text{chat.Bold(text.Dotted(m.Title, view.Map.Name, show.PaceWords(m.Pace)))}
	for _, side := range game.Sides() {
		var force []string
		for _, unit := range view.Units {
			if unit.Side == side {
				force = append(force, unit.Label())
			}
		}
		lines = append(lines, chat.Join(show.Player(m.Players, side), chat.Plainf(" fields %s:", library.ForceWords(cmp.Or(*view.Forces.Of(side), "these units"), *m.Costs.Of(side)))), chat.Line(text.Dotted(force...)))
	}
	// Any other game is briefed by its first events.
	if m.FromPosition && view.Briefing.Rules != nil {
		lines = append(lines, chat.Line(strings.Join(view.Briefing.Lines(), "\n")))
	}
	for _, value := range view.Values {
		lines = append(lines, chat.Plain(value.Change()))
	}
	return chat.Lines(append(lines,
		chat.Join(chat.Plain("The dice are fixed by a secret, shown at the end. Its SHA-256: "), chat.Code(m.Commitments()[0].Commitment)),
		chat.Join(chat.Code("/help"), chat.Plain(" says what you can do at any moment.")),
	)...)
}

// summary lists what a player missed. Where that is long, moves give way, since the board shows them.
func summary(missed []game.Event) chat.Text {
	if len(missed) == 0 {
		return nil
	}
	shown := slices.Clone(missed)
	if len(shown) > summaryLines {
		shown = slices.DeleteFunc(shown, func(e game.Event) bool { return e.Kind == game.Moved || e.Kind == game.Deployed })
		shown = shown[max(0, len(shown)-summaryLines):]
	}
	lines := []chat.Text{chat.Bold("Earlier, since you last acted")}
	for _, event := range shown {
		lines = append(lines, chat.Plain("• "+event.Text))
	}
	if rest := len(missed) - len(shown); rest > 0 {
		lines = append(lines, chat.Plainf("• %d more in the posts above.", rest))
	}
	return chat.Lines(lines...)
}

func afterword(m games.Seen, lucks game.PerSide[games.Luck]) chat.Text {
	if m.Unplayed() {
		return nil
	}
	return chat.Lines(
		tellLuck(lucks),
		revealSecrets(m),
		chat.Join(chat.Code("/game export"), chat.Plain(" gives every die, for "), chat.Code("umpire verify"), chat.Plain(" to check.")),
	)
}

// revealSecrets gives a finished game's dice secrets.
func revealSecrets(g games.Seen) (text chat.Text) {
	for i, span := range g.Commitments() {
		words := chat.Plain("The dice secret, to check against the first post: ")
		if i > 0 {
			words = chat.Plainf("The secret from order %d, to check against the post after the restore: ", span.From)
		}
		text = chat.Lines(text, chat.Join(words, chat.Code(span.Secret)))
	}
	return text
}

func tellLuck(lucks game.PerSide[games.Luck]) chat.Text {
	var lines []chat.Text
	for _, side := range game.Sides() {
		if l := *lucks.Of(side); l.Dice > 0 {
			lines = append(lines, chat.Plainf("%s's dice were %s: %d of %d succeeded, against %.1f expected.",
				side.Title(), l.Verdict(), l.Passed, l.Dice, l.Expected()))
		}
	}
	return chat.Lines(lines...)
}

// notify adds to an entry's post the players who have not yet heard that the proposal was carried.
func notify(p games.Proposal, message *chat.Message) {
	var who chat.Text
	for _, side := range game.Sides() {
		person := *p.Game.Players.Of(side)
		if (p.Decided || side == p.By) && person.ID != "" && !slices.Contains(message.Ping, person.ID) {
			who, message.Ping = chat.Join(who, show.Mention(person), chat.Plain(" ")), append(message.Ping, person.ID)
		}
	}
	message.Text = chat.Lines(who, message.Text)
}

func (r report) lessonWords() chat.Message {
	m := r.match
	message := chat.Message{Text: show.Narrate(games.Public(r.entry.Events))}
	if r.entry.Kind == games.Started {
		message.Text = chat.Join(show.Mention(m.Players.Red), chat.Plain(", welcome. You are Red, at the bottom of the board. "+
			"Blue will only dig in, and nothing here counts, so try what you like."))
		message.Ping = show.Ping(m.Players.Red)
	}
	for _, step := range r.lesson.JustDone {
		message.Text = chat.Paragraphs(message.Text, chat.Join(chat.Bold(fmt.Sprintf("✓ That is %s.", step.Topic)), chat.Plain(" "+step.Moral)))
	}
	switch {
	case m.Stage == games.Finished:
		message.Text = chat.Paragraphs(message.Text, chat.Lines(
			chat.Join(chat.Plain("For a real game, use "), chat.Code("/game new"), chat.Plain(". Your opponent can be a friend, anyone or the computer.")),
			chat.Join(chat.Code("/help"), chat.Plain(" says what you can do at any moment, and "), chat.Code("/rules"), chat.Plain(" explains any rule.")),
		))
		message.Rows = controls.Rows(show.StartAgainButton())
	case len(r.lesson.Left) > 0 && m.View().ToAct == game.Red:
		message.Text = chat.Paragraphs(message.Text, show.Instruction(r.lesson))
		message.Rows = controls.Rows(show.LessonButtons(m.Game)...)
	}
	return message
}
