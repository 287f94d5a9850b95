package leaguecmd

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/bot/internal/show"
	"umpire/internal/clock"
	"umpire/internal/lists"
	"umpire/internal/text"
)

const (
	usualExtension = 2
	// usualExtraMinutes is that of a one-day event.
	usualExtraMinutes = 15
	// reportsNamed keeps a list of reports within one message.
	reportsNamed = 8
)

func roundCommands() []commands.Command {
	return []commands.Command{
		command("start", "Pair the first round, or open the ladder (organisers)", forOrganisers("start a league", start),
			chat.Option{Name: "rounds", About: "How many in all, counting any imported", Kind: chat.NumberOption}),
		pairCommand(),
		command("extend", "Give this round more time (organisers)", extend,
			chat.Option{Name: "days", About: fmt.Sprintf("How many more days (default: %d)", usualExtension), Kind: chat.NumberOption}, numberOption(minutesOption.Name, "Or how many more minutes")),
		command("move", "Move the league to this channel (organisers)", forOrganisers("move a league", move)),
		command("end", "End the league now, and name its champion (organisers)", end),
	}
}

func start(c call) (chat.Reply, error) {
	rounds, err := c.WholeNumber("rounds", 0, season.MaxRounds)
	if err != nil {
		return chat.Reply{}, err
	}
	return c.start(rounds)
}

// looseEnds says who would lose by a start.
func (c call) looseEnds() (lines chat.Text) {
	if absent := c.State.Absent(); len(absent) > 0 {
		lines = chat.Plainf("Not checked in, and not paired until they are: %s.", c.SomeNames(absent))
	}
	if missing := c.MissingLists(); len(missing) > 0 {
		lines = chat.Lines(lines, chat.Plainf("Missing lists: %s.", c.SomeNames(missing)))
		if c.State.ListsHidden(c.Clock.Now()) {
			lines = chat.Lines(lines, chat.Plain("Starting shows everyone else's."))
		}
	}
	return lines
}

func (c call) start(rounds int) (chat.Reply, error) {
	if loose := c.looseEnds(); loose != nil && c.State.Stage == season.SigningUp && !c.Sure() {
		return commands.Ask("Start anyway", controls.LeagueStart.ID(c.League.ID.Number, rounds), chat.Plainf("Start %s now?", c.Name), loose), nil
	}
	l, err := c.Leagues.Start(c.Req(), c.League, rounds)
	switch held := (league{l}).holdWords(); {
	case err != nil:
		return chat.Reply{}, err
	case l.State.Draft != nil:
		return call{c.Call, league{l}}.draft(1)
	case held != nil:
		return chat.Say(chat.Plainf("%s has started.", l.Name), held), nil
	case l.Over:
		return chat.Say(chat.Plainf("%s has no rounds left to play, so its results are final.", l.Name)), nil
	}
	done := chat.Join(chat.Plainf("%s has started, with %d players, in ", l.Name, len(l.State.Active())), show.ChannelLink(l.Channel), chat.Plain("."))
	if _, seeded := l.State.Bracket(); l.State.Cut > 0 && l.State.Rounds > 0 && !seeded {
		done = chat.Join(done, chat.Plainf(" This is round %d of %d, before a cut of %d.", l.State.Round, l.State.Rounds, l.State.Cut))
	} else if total := l.State.TotalRounds(); total > 0 {
		done = chat.Join(done, chat.Plainf(" This is round %d of %d.", l.State.Round, total))
	}
	return chat.Say(done), nil
}

func (l league) usualExtension() (time.Duration, string) {
	if l.State.Minutes != 0 {
		return usualExtraMinutes * time.Minute, text.Count(usualExtraMinutes, "minute")
	}
	return usualExtension * clock.Day, text.Count(usualExtension, "day")
}

func (l league) extendButton(tone chat.Tone) chat.Button {
	_, length := l.usualExtension()
	return controls.Button("Extend by "+length, tone, controls.LeagueExtend.ID(l.ID.Number, l.State.Deadline.Unix()))
}

// extend's button works once, for the deadline that its message was about.
func extend(c call) (chat.Reply, error) {
	days, err := c.WholeNumber("days", 0, leagues.MostRoundDays)
	minutes, minutesErr := c.WholeNumber(minutesOption.Name, 0, season.MostMinutes)
	if err := cmp.Or(err, minutesErr); err != nil {
		return chat.Reply{}, err
	}
	usual, _ := c.usualExtension()
	by := cmp.Or(time.Duration(days)*clock.Day+time.Duration(minutes)*time.Minute, usual)
	var only time.Time
	if c.Control != "" {
		only = time.Unix(int64(c.Args.Number(1)), 0)
	}
	e, err := c.Leagues.Extend(c.Req(), c.League, by, only)
	return chat.Say(c.tell(e)), err
}

func move(c call) (chat.Reply, error) {
	if err := c.MayPostIn(c.Home()); err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(chat.Plainf("%s now runs in this channel. Games keep their threads, unless those are gone.", c.Name)), c.Leagues.Move(c.Req(), c.League, c.Home())
}

func end(c call) (chat.Reply, error) {
	if c.Sure() || c.Over {
		l, err := c.Leagues.End(c.Req(), c.League)
		done := l.Name + " has ended."
		if reports := (league{l}).unsettledReports(); reports != "" {
			done += "\n⚠ These reported results do not count:\n" + reports + "\nTo have one count, use /league set-result with its match number."
		}
		return chat.Say(chat.Plain(done)), err
	}
	question := fmt.Sprintf("End %s now? It cannot be restarted.", c.Name)
	if open := len(c.State.Unfinished()); open > 0 {
		question += fmt.Sprintf(" Unfinished matches (%d) will stop, and count for nothing.", open)
	}
	if reports := c.unsettledReports(); reports != "" {
		question += "\nThat includes these reported results:\n" + reports +
			"\nTo have one count, let the opponent confirm it first, or use /league set-result, now or after the end."
	}
	return commands.Ask("End the league", controls.LeagueEnd.ID(c.League.ID.Number), chat.Plain(question)), c.Accounts.RequireOrganiser(c.Actor(), "end a league")
}

// unsettledReports lists, a line each, the matches that were played but have no result yet.
func (l league) unsettledReports() string {
	var lines []string
	played := lists.Filter(l.State.Unfinished(), season.Match.Claimed)
	for _, m := range played[:min(len(played), reportsNamed)] {
		state := "not confirmed"
		if m.Disputed {
			state = "disputed"
		}
		lines = append(lines, fmt.Sprintf("Match %d: %s (%s).", m.ID, l.resultWords(m, l.State.LastAccount(m)), state))
	}
	if more := len(played) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more, which /league pairings shows.", more))
	}
	return strings.Join(lines, "\n")
}
