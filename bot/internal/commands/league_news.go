package commands

import (
	"context"
	"slices"
	"strings"
	"time"

	"umpire/bot/internal/chat"
	"umpire/bot/internal/jobs"
	"umpire/bot/internal/league"
	"umpire/bot/internal/records"
	"umpire/store"
)

const leagueNewsJob jobs.Kind[leagueNews] = "league-news"

// leagueNews is an event of a league's log to post. It is worded when its turn comes.
type leagueNews struct {
	League records.LeagueID `json:"league"`
	Event  int              `json:"event"`
	// Recrowned posts the champion that the event's correction made, in place of the event.
	Recrowned bool `json:"recrowned,omitempty"`
	// Held tells the organisers which disputes the league is waiting for, in place of an event.
	Held bool `json:"held,omitempty"`
	// Counts is when a report that is posted again will stand.
	Counts time.Time `json:"counts,omitzero"`
}

// newsworthy leaves out what the pinned message or the next post shows anyway.
func (sn *season) newsworthy(e league.Event) bool {
	switch e.Kind {
	case league.Joined, league.Dropped:
		return sn.state.Stage == league.Running
	case league.WentAway, league.CameBack, league.Fielded, league.FieldedOnce, league.ChoseFirst, league.ChoseSecond,
		league.ChoseSouth, league.ChoseNorth, league.Moved:
		return false
	case league.Started:
		return sn.Settings.Format == league.Ladder
	case league.Challenged:
		return !e.Matches[0].Open()
	default:
		return true
	}
}

func (s *Service) postLeagueNews(ctx context.Context, job jobs.Job, news leagueNews) error {
	sn, err := s.season(news.League)
	if err != nil {
		return err
	}
	message, err := s.leagueNewsMessage(sn, news)
	if err != nil || message.Text == nil {
		return err
	}
	_, err = s.Platform.Post(ctx, sn.Channel, job.PostKey(), message)
	return err
}

func (s *Service) leagueNewsMessage(sn *season, news leagueNews) (chat.Message, error) {
	if news.Held {
		return s.holdNotice(sn)
	}
	if news.Recrowned {
		return s.championAnnouncement(sn, " has a corrected result that changes the title.")
	}
	number := news.Event
	e := sn.state.Log[number-1]
	note, err := records.Read(s.Store, func(tx *store.Tx) (records.LeagueNote, error) { return sn.note(tx, number) })
	if err != nil {
		return chat.Message{}, err
	}
	headline := chat.Join(chat.Bold(sn.Name), chat.Plain(" · "), sn.tellWithNote(e, note))
	switch e.Kind {
	case league.Paired:
		return sn.roundAnnouncement(e), nil
	case league.Ended:
		return s.championAnnouncement(sn, " is over.")
	case league.Started:
		return chat.Message{Text: chat.Lines(headline, chat.Join(chat.Plain("Pick an opponent with "), chat.Code("/league challenge"), chat.Plain(".")))}, nil
	case league.Reported:
		m, _ := sn.state.Match(e.Match)
		if slices.ContainsFunc(sn.state.Log[:number-1], func(o league.Event) bool { return o.Kind == league.Reported && o.Match == m.ID }) {
			headline = chat.Join(headline, chat.Plain(" This replaces their earlier report."))
		}
		opponent, counts := sn.person(m.Opponent(e.Player)), later(news.Counts, e.Time.Add(league.ConfirmWithin))
		if opponent.ID == "" {
			return chat.Message{Text: chat.Lines(headline, chat.Join(chat.Plain(guestCannotConfirm), chat.Time(counts), chat.Plain(".")))}, nil
		}
		return chat.Message{
			Text: chat.Lines(headline, chat.Join(mention(opponent), chat.Plain(", is that right? Unless disputed, it counts "),
				chat.Time(counts), chat.Plain("."))),
			Ping: ping(opponent),
			Rows: rows(
				button("Confirm", chat.Primary, leagueConfirmControl.id(sn.ID.Number, number)),
				button("Dispute", chat.Danger, leagueDisputeControl.id(sn.ID.Number, e.Match)),
			),
		}, nil
	case league.Disputed:
		message, err := s.callOrganiser(sn)
		message.Text = chat.Lines(headline, sn.holdWords(), chat.Join(message.Text, chat.Plain(": please decide it with "), chat.Code("/league set-result"), chat.Plain(".")))
		return message, err
	}
	return chat.Message{Text: headline}, nil
}

// postNewResult corrects the last word in a game's thread.
func (s *Service) postNewResult(ctx context.Context, job jobs.Job, id records.GameID) error {
	g, err := s.heading(id)
	if err != nil {
		return err
	}
	return s.postInThread(ctx, job, g, chat.Message{Text: chat.Lines(chat.Bold("The league has changed this game's result."), verdict(g))})
}

// roundAnnouncement pings only those who will not be pinged in a game's thread.
func (sn *season) roundAnnouncement(e league.Event) (message chat.Message) {
	lines := []chat.Text{chat.Join(chat.Bold(dotted(sn.Name, roundTitle(e.Round))), chat.Plain(" · Deadline: "), chat.Time(e.Deadline))}
	matches := sn.state.Select(func(m league.Match) bool { return m.Round == e.Round })
	for _, m := range matches {
		red := sn.person(m.Players.Red)
		switch {
		case m.Result.Basis == league.Bye:
			lines = append(lines, chat.Join(mention(red), chat.Plain(" has the bye, which counts as a win.")))
			message.Ping = append(message.Ping, ping(red)...)
		case sn.online(m):
			m.Result = league.Result{}
			lines = append(lines, chat.Plain(sn.matchLine(m)))
		default:
			blue := sn.person(m.Players.Blue)
			lines = append(lines, chat.Join(chat.Plainf("Match %d: ", m.ID), mention(red), chat.Plain(" v "), mention(blue), chat.Plain(" · on a real table")))
			message.Ping = append(message.Ping, ping(red, blue)...)
		}
	}
	message.Text = chat.Lines(chat.Lines(lines...), sn.sittingOut(matches),
		chat.Join(chat.Plain("Play in your game's thread, or on a real table and then use "), chat.Code("/league report"), chat.Plain(".")))
	return message
}

func (sn *season) sittingOut(round []league.Match) chat.Text {
	var resting []string
	for _, p := range sn.state.Active() {
		if !slices.ContainsFunc(round, func(m league.Match) bool { return m.Has(p) }) {
			resting = append(resting, sn.names.Of(p))
		}
	}
	if resting == nil {
		return nil
	}
	return chat.Plain("Not playing in this round: " + strings.Join(resting, ", ") + ".")
}

func (s *Service) championAnnouncement(sn *season, occasion string) (chat.Message, error) {
	table, err := s.ranking(sn)
	if err != nil {
		return chat.Message{}, err
	}
	champions := league.Champions(table)
	if len(champions) == 0 {
		return chat.Message{Text: chat.Join(chat.Bold(sn.Name), chat.Plain(occasion+" There is no champion."))}, nil
	}
	message := chat.Message{Text: chat.Join(chat.Plain("🏆 "), chat.Bold(sn.Name), chat.Plain(occasion+" Champion: ")), Files: s.drawStandings(sn, table, 1)}
	for i, champion := range champions {
		if i > 0 {
			message.Text = chat.Join(message.Text, chat.Plain(", level with "))
		}
		who := sn.person(champion.Player)
		message.Text, message.Ping = chat.Join(message.Text, mention(who)), append(message.Ping, ping(who)...)
	}
	message.Text = chat.Join(message.Text, chat.Plain("."))
	return message, nil
}
