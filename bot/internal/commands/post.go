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

// A hand-off's summary reads at most summaryEntries, and shows at most summaryLines.
const (
	summaryEntries = 40
	summaryLines   = 12
)

const entryJob jobs.Kind[entryPost] = "entry"

// entryPost is an entry to post. It is worded and drawn when its turn comes.
type entryPost struct {
	Game   records.GameID      `json:"game"`
	Number records.OrderNumber `json:"number"`
	// HandOff is the side to ping, which last acted at Since.
	HandOff game.Side           `json:"hand_off,omitempty"`
	Since   records.OrderNumber `json:"since,omitempty"`
	// Replay goes with a game's last post.
	Replay []chat.File `json:"replay,omitempty"`
	// Back says that queued orders have carried play back to a player who needs no ping.
	Back bool `json:"back,omitempty"`
}

func (s *Service) queuePost(tx *store.Tx, ch *change) error {
	post := entryPost{Game: ch.After.ID, Number: ch.Entry.Step.Number}
	if ch.handsOff() {
		post.HandOff, post.Since = ch.After.ToAct, *ch.After.LastActed.Of(ch.After.ToAct)
	}
	if ch.After.Stage == records.Finished {
		return finaleJob.Add(s.Queue, tx, replayClass.Lane(post.Game.Key()), post)
	}
	post.Back = ch.relayed && ch.present != game.Nobody && ch.present == ch.After.ToAct
	return entryJob.Add(s.Queue, tx, gameLane(post.Game), post)
}

// report is all that goes into an entry's post.
type report struct {
	entryPost
	// match has the table as the entry left it.
	match *match
	entry records.Entry
	// missed is what happened between Since and this entry.
	missed []game.Event
	// carried is the proposal that the entry carried out, if any.
	carried proposal
	// luck is counted for the last entry alone.
	luck   game.PerSide[luck]
	lesson progress
	// clock is set while the side that the entry left to act still is.
	clock *gameClock
}

func (s *Service) postEntry(ctx context.Context, job jobs.Job, post entryPost) error {
	r, err := records.Read(s.Store, post.read)
	if err != nil {
		return err
	}
	view := r.match.view(game.Nobody)
	if view.ToAct == r.match.ToAct {
		if r.clock, err = s.clockOf(r.match); err != nil {
			return err
		}
	}
	message := r.words(view)
	r.carried.notify(&message)
	message.Files = append(s.draw(sceneAfter(view, r.entry.Events)), post.Replay...)
	return s.postInThread(ctx, job, r.match, message)
}

func (p entryPost) read(tx *store.Tx) (r report, err error) {
	r.entryPost = p
	step := records.Step{Number: p.Number}
	if r.match, err = loadHeading(tx, p.Game); err != nil {
		return r, err
	}
	if r.match.Head.Number > p.Number {
		r.match.Stage = records.Playing
	}
	if r.match.Table, err = records.State(tx, p.Game, step); err != nil {
		return r, err
	}
	if r.lesson, err = progressAt(tx, r.match.Game, p.Number); err != nil {
		return r, err
	}
	if r.entry, err = records.Log.Get(tx, p.Game.At(step)); err != nil {
		return r, err
	}
	if r.match.Stage == records.Finished {
		h, err := loadHistory(tx, p.Game, 0, p.Number)
		if err != nil {
			return r, err
		}
		r.luck = luckOf(h)
	}
	if r.carried, err = loadProposal(tx, r.match, r.entry.Proposal); err != nil || p.HandOff == game.Nobody {
		return r, err
	}
	recent, err := loadHistory(tx, p.Game, max(p.Since+1, p.Number-min(p.Number, summaryEntries)), p.Number)
	for _, earlier := range recent.inForce() {
		if earlier.Step != step {
			r.missed = append(r.missed, highlights(earlier.Events)...)
		}
	}
	return r, err
}

func (r report) words(view game.View) chat.Message {
	m := r.match
	if m.Lesson != "" {
		return r.lessonWords()
	}
	message := chat.Message{Text: chat.Lines(sourceNote(r.entry), narrate(public(r.entry.Events)), r.carried.authority())}
	switch {
	case m.Stage == records.Finished:
		message.Text = paragraphs(message.Text, closing(m, r.luck))
		if r.entry.Side != game.Nobody && !r.entry.Source.Unattended() {
			message.Ping = ping(*m.Players.Of(r.entry.Side.Other()))
		} else {
			message.Ping = ping(m.Players.Red, m.Players.Blue)
		}
	case r.Back:
		message.Text = paragraphs(message.Text, chat.Lines(turnNotice(m, view), deadlineNote(r.clock)))
	case r.HandOff != game.Nobody:
		message.Text = paragraphs(message.Text, chat.Lines(turnNotice(m, view), deadlineNote(r.clock)), summary(r.missed))
		message.Ping = ping(*m.Players.Of(r.HandOff))
	}
	message.Rows = rows(append(playButtons(m), planButtons(m, "Queue")...)...)
	if r.entry.Kind == records.Started {
		message.Text = paragraphs(opening(m, view), message.Text)
		// A ping is what brings each player into the new thread.
		message.Ping = ping(m.Players.Red, m.Players.Blue)
	}
	return message
}

func opening(m *match, view game.View) chat.Text {
	lines := []chat.Text{chat.Bold(dotted(m.Title, view.Map.Name, paceWords(m.Pace)))}
	for _, side := range []game.Side{game.Red, game.Blue} {
		var force []string
		for _, unit := range view.Units {
			if unit.Side == side {
				force = append(force, unitLabel(unit))
			}
		}
		lines = append(lines, chat.Join(m.player(side), chat.Plainf(" fields %s:", forceWords(cmp.Or(*view.Forces.Of(side), "these units"), *m.Costs.Of(side)))), line(dotted(force...)))
	}
	for _, value := range m.Table.Tuned() {
		lines = append(lines, chat.Plainf("House value: %s is %s, not %s.", value.Name, value.Value, value.Default))
	}
	return chat.Lines(append(lines,
		chat.Join(chat.Plain("The dice are fixed by a secret, shown at the end. Its SHA-256: "), chat.Code(m.Secrets()[0].Secret.Commitment())),
		chat.Join(chat.Code("/help"), chat.Plain(" says what you can do at any moment.")),
	)...)
}

// turnNotice calls the side to act.
func turnNotice(m *match, view game.View) chat.Text {
	return chat.Lines(
		chat.Join(m.player(view.ToAct), chat.Plain(", "), chat.Bold("your move."), chat.Plainf(" %s.", moment(view))),
		line(view.Prompt),
	)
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

// closing gives a finished game's result, and reveals its dice secret.
func closing(m *match, lucks game.PerSide[luck]) chat.Text {
	return chat.Lines(
		verdict(m),
		tellLuck(lucks),
		revealSecrets(m.Game),
		chat.Join(chat.Code("/game export"), chat.Plain(" gives every die, for "), chat.Code("umpire verify"), chat.Plain(" to check.")),
	)
}

// verdict mentions both players, so that either can be pinged.
func verdict(m *match) chat.Text {
	if m.Lesson != "" {
		return chat.Plain("The lesson is over. /game new starts a real game.")
	}
	first, verb := game.Side(m.Result.Winner), "beats"
	switch m.Result.Winner {
	case game.Draw:
		first, verb = game.Red, "draws with"
	case "":
		return chat.Join(m.player(game.Red), chat.Plain(" and "), m.player(game.Blue), chat.Plain(": nobody wins."))
	}
	how := " by " + string(m.Result.By)
	switch m.Result.By {
	case records.Ordered, records.Started:
		how = ""
	case records.Settled:
		how = " in the league's results"
	}
	return chat.Join(m.player(first), chat.Plain(" "), chat.Bold(verb), chat.Plain(" "), m.player(first.Other()),
		chat.Plainf("%s. Score: %s.", how, scoreLine(m.Result.Score)))
}
