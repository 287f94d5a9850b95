package leaguecmd

import (
	"cmp"
	"fmt"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// deskCommands are apart from /league, which has all the subcommands that Discord allows.
func deskCommands() []commands.Command {
	return []commands.Command{
		leagueCommand("organise desk", "Show what needs an organiser: disputes, late games, missing lists and absent players", desk),
		leagueCommand("organise nudge", "Ping everyone whom the league is waiting for", nudge),
		leagueCommand("organise points", "Give a player or a team a bonus or a penalty", forOrganisers("give a bonus or a penalty", adjust),
			chat.Option{Name: "points", About: "League points to add, as in 1 or -0.5", Required: true},
			chat.Option{Name: "reason", About: "Why, for the league's history", Required: true},
			chat.Option{Name: entrantOption.Name, About: "The member", Kind: chat.PersonOption},
			commands.SuggestedOption(guestOption.Name, "Their name in the league, in place of player"),
			commands.SuggestedOption(teamOption.Name, "A team, in place of a player"), discardOption),
	}
}

func section(title string, count int, body chat.Text) chat.Text {
	if count == 0 {
		return nil
	}
	return chat.Lines(chat.Bold(fmt.Sprintf("%s: %d", title, count)), body)
}

func (l league) playersSection(title string, players []season.Player) chat.Text {
	return section(title, len(players), chat.Plain(l.SomeNames(players)))
}

func (l league) lateLine(late leagues.LateMatch) chat.Text {
	why := map[leagues.Lateness]string{leagues.PastDeadline: "past the deadline", leagues.NotBegun: "not begun", leagues.Stalled: "stalled"}[late.Why]
	if len(late.Awaited) == 1 {
		why += ", waiting for " + l.Names.Of(late.Awaited[0])
	}
	return chat.Plain(text.Dotted(l.matchLine(late.Match), tableWords(late.Match), why))
}

func desk(c call) (chat.Reply, error) {
	d, err := c.Leagues.Desk(c.Actor(), c.League)
	if err != nil {
		return chat.Reply{}, err
	}
	needs := chat.Lines(
		c.holdWords(),
		section("Disputes, for /league set-result", len(d.Disputed), some(d.Disputed, c.pairingLine)),
		section("Late games", len(d.Late), some(d.Late, c.lateLine)),
		section("Reports not yet confirmed", len(d.Unconfirmed), some(d.Unconfirmed, c.pairingLine)),
		c.playersSection("Missing lists", d.MissingLists), c.playersSection("Lists to approve", d.UnreadLists),
		c.playersSection("Not checked in", d.Absent), c.playersSection("Missed their last match, and still in", d.NoShows),
	)
	if needs == nil {
		needs = chat.Plain("Nothing needs you.")
	}
	var left chat.Text
	if open := len(c.State.Unfinished()); open > 0 && !c.Over {
		left = chat.Plainf("Unfinished matches: %d.", open)
	}
	reply := chat.Say(chat.Join(chat.Bold(c.Name), chat.Plain(" · "+c.Progress()), c.deadline()), left, needs, c.playersSection("Waiting for a place", c.State.WaitingList()))
	reply.Rows = controls.Rows(c.deskButtons(d)...)
	for _, late := range d.Late {
		if late.Why == leagues.PastDeadline && len(reply.Rows) < overdueAtOnce {
			g, err := c.Leagues.GameOf(c.League, late.ID)
			if reply.Rows = append(reply.Rows, c.settleButtons(late.Match, g != nil)); err != nil {
				return chat.Reply{}, err
			}
		}
	}
	return reply, nil
}

func (l league) deskButtons(d leagues.Desk) (buttons []chat.Button) {
	if members := l.Members(d.Awaited()); len(members) > 0 {
		buttons = append(buttons, controls.Button("Nudge "+text.Count(len(members), "player"), chat.Primary, controls.LeagueNudge.ID(l.ID.Number)))
	}
	if l.State.Draft != nil {
		buttons = append(buttons, l.reviewButton())
	}
	if len(d.UnreadLists) > 0 {
		buttons = append(buttons, controls.Button("Read lists", chat.Quiet, controls.LeagueLists.ID(l.ID.Number, 1)))
	}
	if len(d.Late) > 0 {
		buttons = append(buttons, l.extendButton(chat.Quiet))
	}
	return buttons
}

func (l league) reviewButton() chat.Button {
	return controls.Button("Review the round", chat.Primary, controls.LeagueDraft.ID(l.ID.Number, 1))
}

func nudge(c call) (chat.Reply, error) {
	members, err := c.Leagues.Nudge(c.Req(), c.League)
	return chat.Say(chat.Plainf("Nudged in the league's channel: %s.", c.SomeNames(members))), err
}

// nudgeMessage has no text if nobody is late any more.
func (l league) nudgeMessage(d leagues.Desk) (message chat.Message) {
	ask := func(what string, players []season.Player) {
		if players = l.Members(players); len(players) > 0 {
			called := l.ping(players)
			message.Text, message.Ping = chat.Lines(message.Text, chat.Join(called.Text, chat.Plain(": "+what))), append(message.Ping, called.Ping...)
		}
	}
	for _, late := range d.Late {
		if len(late.Awaited) == 1 {
			ask(fmt.Sprintf("it is your move in match %d.", late.ID), late.Awaited)
		} else {
			ask(fmt.Sprintf("match %d has no result yet.", late.ID), late.Awaited)
		}
	}
	for _, m := range d.Unconfirmed {
		ask(fmt.Sprintf("please confirm or dispute the report of match %d.", m.ID), []season.Player{m.Opponent(m.Report.By)})
	}
	ask("please enter your list, with /league join force.", d.MissingLists)
	ask("please check in.", d.Absent)
	if message.Text == nil {
		return message
	}
	message.Text = chat.Lines(chat.Join(chat.Bold(l.Name), chat.Plain(" is waiting for you"), l.deadline()), message.Text)
	if len(d.Absent) > 0 {
		message.Rows = controls.Rows(l.checkInButton())
	}
	return message
}

// ping mentions players, with commas between.
func (l league) ping(players []season.Player) (message chat.Message) {
	for i, who := range lists.Map(players, l.Person) {
		if i > 0 {
			message.Text = append(message.Text, chat.Plain(", ")...)
		}
		message.Text, message.Ping = append(message.Text, show.Mention(who)...), append(message.Ping, show.Ping(who)...)
	}
	return message
}

func adjust(c call) (chat.Reply, error) {
	points, err := season.ParseAdjustment(c.Option("points"))
	p, playerErr := c.named(entrantOption.Name)
	team, teamErr := c.teamCalled(c.Option(teamOption.Name))
	if err := cmp.Or(err, playerErr, teamErr); err != nil {
		return chat.Reply{}, err
	}
	if (p == season.Nobody) == (team == season.NoTeam) {
		return chat.Reply{}, commands.Refusef("Say whose points they are, with one of player, name and team.")
	}
	e, err := c.Leagues.Adjust(c.Req(), c.League, leagues.Adjustment{Player: p, Team: team, Points: points, Reason: c.Option("reason"), Consent: c.consent()})
	return chat.Say(c.tell(e), chat.Plain("To take it back, give the opposite.")), err
}

// signed writes points with their sign.
func signed(points season.Points) string {
	if points < 0 {
		return "−" + (-points).String()
	}
	return "+" + points.String()
}
