package leaguecmd

import (
	"context"
	"errors"
	"slices"

	"umpire/app"
	"umpire/app/jobs"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/posts"
	"umpire/bot/internal/show"
	"umpire/internal/clock"
	"umpire/internal/lists"
	"umpire/store"
)

// poster posts for a league's jobs.
type poster struct{ *posts.Poster }

// Post tells the queue, which must not have started, how a league's news is posted.
func Post(with *posts.Poster) {
	p, q := poster{with}, with.Queue
	leagues.LogNews.Handle(q, p.postNews)
	leagues.StandingsNews.Handle(q, p.showStandings)
	leagues.RestoredNews.Handle(q, p.postRestored)
	leagues.GameDue.Handle(q, p.openGame)
	leagues.RoundDue.HandleTimer(q, p.postRoundDue)
	overdueJob.Handle(q, p.postOverdue)
	pinJob.Handle(q, p.pinStandings)
}

func (p poster) league(id leagues.ID) (league, error) {
	l, err := p.Leagues.Get(id)
	return league{l}, err
}

// callOrganiser mentions whoever created the league, since a role cannot be notified, and then the rest.
func (p poster) callOrganiser(l league) (chat.Message, error) {
	created, err := p.Leagues.Note(l.ID, 0)
	if created.By.ID == "" {
		return chat.Message{Text: chat.Plain("Organisers")}, err
	}
	return chat.Message{Text: chat.Join(show.Mention(created.By), chat.Plain(" or another organiser")), Ping: show.Ping(created.By)}, err
}

func (p poster) postNews(ctx context.Context, job jobs.Job, news leagues.News) error {
	l, err := p.league(news.League)
	if err != nil {
		return err
	}
	message, err := p.newsMessage(l, news)
	if err != nil || message.Text == nil {
		return err
	}
	_, err = p.Platform.Post(ctx, l.Channel, job.Key(), message)
	return err
}

func (p poster) newsMessage(l league, news leagues.News) (chat.Message, error) {
	if news.Held {
		return p.holdNotice(l)
	}
	if news.Nudge {
		d, err := p.Leagues.Outstanding(l.League)
		return l.nudgeMessage(d), err
	}
	if news.Recrowned {
		return p.championAnnouncement(l, " has a corrected result that changes the title.")
	}
	number := news.Event
	e := l.State.Log[number-1]
	note, err := p.Leagues.NoteFor(l.Public(p.Clock.Now()), l.League, number)
	if err != nil {
		return chat.Message{}, err
	}
	headline := chat.Join(chat.Bold(l.Name), chat.Plain(" · "), l.tellWithNote(e, note))
	switch e.Kind {
	case season.Paired:
		message := l.roundAnnouncement(e)
		message.Files = p.formatPictures(l)
		return message, nil
	case season.Ended:
		return p.championAnnouncement(l, " is over.")
	case season.Started:
		return chat.Message{Text: chat.Lines(headline, chat.Join(chat.Plain("Pick an opponent with "), chat.Code("/league challenge"), chat.Plain(".")))}, nil
	case season.Reported:
		return l.reportNotice(news, headline), nil
	case season.Repaired:
		message := l.repairAnnouncement(e, headline)
		message.Files = p.formatPictures(l)
		return message, nil
	case season.Admitted, season.ListRejected:
		return l.callBack(e, headline), nil
	case season.Edited:
		return l.editNotice(e, headline), nil
	case season.Disputed:
		message, err := p.callOrganiser(l)
		message.Text = chat.Lines(headline, l.holdWords(), chat.Join(message.Text, chat.Plain(": please decide it with "), chat.Code("/league set-result"), chat.Plain(".")))
		return message, err
	}
	return chat.Message{Text: headline}, nil
}

func (l league) reportNotice(news leagues.News, headline chat.Text) chat.Message {
	e := l.State.Log[news.Event-1]
	m, _ := l.State.Match(e.Match)
	if slices.ContainsFunc(l.State.Log[:news.Event-1], func(o season.Event) bool { return o.Kind == season.Reported && o.Match == m.ID }) {
		headline = chat.Join(headline, chat.Plain(" This replaces their earlier report."))
	}
	opponent, counts := l.Person(m.Opponent(e.Player)), clock.Later(news.Counts, e.Time.Add(l.State.ConfirmWithin()))
	if opponent.ID == "" {
		return chat.Message{Text: chat.Lines(headline, chat.Join(chat.Plain(guestCannotConfirm), chat.Time(counts), chat.Plain(".")))}
	}
	return chat.Message{
		Text: chat.Lines(headline, chat.Join(show.Mention(opponent), chat.Plain(", is that right? Unless disputed, it counts "),
			chat.Time(counts), chat.Plain("."))),
		Ping: show.Ping(opponent),
		Rows: controls.Rows(
			controls.Button("Confirm", chat.Primary, controls.LeagueConfirm.ID(l.ID.Number, news.Event)),
			controls.Button("Dispute", chat.Danger, controls.LeagueDispute.ID(l.ID.Number, e.Match)),
		),
	}
}

// callBack pings a player who has been given a place, or whose list was rejected.
func (l league) callBack(e season.Event, headline chat.Text) chat.Message {
	message, next := l.ping([]season.Player{e.Player}), ": you are in. If you can no longer play, use /league drop."
	if e.Kind == season.ListRejected {
		next = ": /league lists with your name says why. Enter another with /league join force."
	} else if slices.Contains(l.State.Absent(), e.Player) {
		message.Rows = controls.Rows(l.checkInButton())
	}
	message.Text = chat.Lines(headline, chat.Join(message.Text, chat.Plain(next)))
	return message
}

// editNotice calls the players when check-in opens. Other changes are news once anyone has joined.
func (l league) editNotice(e season.Event, headline chat.Text) chat.Message {
	opened := l.State.CheckIn && slices.ContainsFunc(e.Changes, func(c season.Change) bool { return c.Setting == "check-in" })
	switch {
	case len(l.Entrants) == 0:
		return chat.Message{}
	case !opened:
		return chat.Message{Text: headline}
	}
	message := l.ping(l.Members(l.State.Absent()))
	message.Text = chat.Lines(headline, chat.Plain("Check-in is open. Only those who check in are paired."), message.Text)
	message.Rows = controls.Rows(l.checkInButton())
	return message
}

// holdNotice has no text if the league has gone on since.
func (p poster) holdNotice(l league) (chat.Message, error) {
	held := l.holdWords()
	if held == nil {
		return chat.Message{}, nil
	}
	message, err := p.callOrganiser(l)
	what := chat.Join(chat.Plain(", not in that match: decide it with "), chat.Code("/league set-result"), chat.Plain(". Giving the same result upholds it."))
	switch l.State.Waits() {
	case season.ForApproval:
		what, message.Rows = chat.Plain(": review it, and post it."), controls.Rows(l.reviewButton())
	case season.ForLists:
		what = chat.Join(chat.Plain(": approve them with "), chat.Code("/league lists"), chat.Plain(", or drop those who have none."))
	case season.ForCheckIn:
		what, message.Rows = chat.Join(chat.Plain(": "), chat.Code("/organise desk"), chat.Plain(" shows who is absent.")), controls.Rows(l.checkInButton())
	}
	message.Text = chat.Lines(chat.Join(chat.Bold(l.Name), chat.Plain(" · "), held), chat.Join(message.Text, what))
	return message, err
}

func (p poster) championAnnouncement(l league, occasion string) (chat.Message, error) {
	table, err := p.Leagues.Ranking(l.League)
	if err != nil {
		return chat.Message{}, err
	}
	champions := season.Champions(table)
	if len(champions) == 0 {
		return chat.Message{Text: chat.Join(chat.Bold(l.Name), chat.Plain(occasion+" There is no champion."))}, nil
	}
	var best chat.Message
	for i, champion := range champions {
		if i > 0 {
			best.Text = chat.Join(best.Text, chat.Plain(", level with "))
		}
		who := l.Person(champion.Player)
		best.Text, best.Ping = chat.Join(best.Text, show.Mention(who)), append(best.Ping, show.Ping(who)...)
	}
	message, single := best, chat.Text(nil)
	if teams := l.championTeams(); teams.Text != nil {
		message, single = teams, chat.Join(chat.Plain("Best single player: "), best.Text, chat.Plain("."))
		message.Files = p.draw(l.teamChart(l.State.TeamStandings(), 1))
	} else {
		message.Files = p.pictures(l, table, 1)
	}
	message.Text = chat.Lines(chat.Join(chat.Plain("🏆 "), chat.Bold(l.Name), chat.Plain(occasion+" Champion: "), message.Text, chat.Plain(".")), single)
	return message, nil
}

func (p poster) postRestored(ctx context.Context, job jobs.Job, id leagues.ID) error {
	l, err := p.league(id)
	if err != nil {
		return err
	}
	_, err = p.Platform.Post(ctx, l.Channel, job.Key(), chat.Message{Text: chat.Join(chat.Bold(l.Name),
		chat.Plain(" has been restored from a backup, so its latest entries and results may be lost. "),
		chat.Code("/league history"), chat.Plain(" shows what stands: please enter again whatever is missing."))})
	return err
}

// openGame starts a match's game, or tells the league why it cannot.
func (p poster) openGame(ctx context.Context, job jobs.Job, f leagues.Fixture) error {
	trouble := p.Leagues.OpenGame(f)
	// The queue waits for a full store to have room.
	if trouble == nil || errors.Is(trouble, store.ErrFull) {
		return trouble
	}
	p.Log.Warn("cannot open a match's game", "league", f.League, "match", f.Match, "error", trouble)
	l, err := p.league(f.League)
	if err != nil {
		return err
	}
	m, _ := l.State.Match(f.Match)
	if m.Claimed() {
		// It has been played on a real table.
		return nil
	}
	message, err := p.unopenedNotice(l, m, trouble)
	if err == nil {
		_, err = p.Platform.Post(ctx, l.Channel, job.Key(), message)
	}
	return err
}

func (p poster) unopenedNotice(l league, m season.Match, trouble error) (chat.Message, error) {
	why, mend := "Umpire has a fault of its own, which whoever runs the bot can read in its log.", "use /league join to have me try again"
	if app.IsRefusal(trouble) {
		why, mend = trouble.Error(), "if a force is at fault, its player can pick another with /league join force, and I will try again"
	}
	message, err := p.callOrganiser(l)
	red, blue := l.Person(m.Players.Red), l.Person(m.Players.Blue)
	message.Text = chat.Lines(
		chat.Join(chat.Plain("⚠ "), chat.Bold(l.Name), chat.Plainf(" · I could not open the game of match %d.", m.ID)),
		chat.Plain(why),
		chat.Join(show.Mention(red), chat.Plain(", "), show.Mention(blue), chat.Plainf(": %s. Or play on a real table, and use /league report.", mend)),
		chat.Join(message.Text, chat.Plain(": failing that, settle it with "), chat.Code("/league set-result"), chat.Plain(".")),
	)
	// The creator may be one of the players.
	message.Ping = append(lists.Filter(message.Ping, func(id app.UserID) bool { return id != red.ID && id != blue.ID }), show.Ping(red, blue)...)
	return message, err
}
