package leaguecmd

import (
	"cmp"
	"slices"
	"strings"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// longestValue keeps a long list of missions from filling a page of the history.
const longestValue = 120

var editOptions = []chat.Option{
	{Name: "name", About: "A new name"},
	commands.WordOption("format", "Before the start only", season.Formats()...),
	numberOption("rounds", "How many rounds"), cutOption,
	commands.FlagOption("third-place", "Play for third place"),
	numberOption("days", "Days a round"), minutesOption, playOption,
	commands.WordOption(commands.PaceOption.Name, "The time for each move", commands.PaceOption.Values...),
	capOption,
	{Name: "closes", About: "When sign-up closes, as in 15 Mar"},
	commands.FlagOption("check-in", "Pair only those who check in"),
	commands.FlagOption("approve", "Approve each round before it is posted"),
	boardsOption, missionsOption, mapsOption,
	commands.WordOption("forces", "What may be fielded", forceKinds...),
	numberOption("points", "The limit on own forces"),
	tiebreakOption, valuesOption,
	{Name: "win", About: "Points for a win"}, {Name: "draw", About: "Points for a draw"}, {Name: "loss", About: "Points for a loss"},
	rankByOption,
}

func editCommand() commands.Command {
	return command("edit", "Change settings (organisers). 0 or none takes one away", forOrganisers("change a league's settings", edit), editOptions...)
}

func edit(c call) (chat.Reply, error) {
	if !slices.ContainsFunc(editOptions, func(o chat.Option) bool { return c.Option(o.Name) != "" }) {
		return chat.Say(c.terms(c.Clock.Now()), chat.Join(chat.Plain("To change a setting, give its option, as in "), chat.Code("/league edit rounds:5"), chat.Plain("."))), nil
	}
	to, err := withSettings(c.Call, c.Editable())
	if err != nil {
		return chat.Reply{}, err
	}
	return c.edit(to)
}

func (c call) edit(to leagues.Heading) (chat.Reply, error) {
	after, changes, err := c.Leagues.Edit(c.Req(), c.League, to)
	if err != nil {
		return chat.Reply{}, err
	}
	l := league{after}
	changed := func(settings ...season.Setting) bool {
		return slices.ContainsFunc(changes, func(c season.Change) bool { return slices.Contains(settings, c.Setting) })
	}
	lines := []chat.Text{chat.Join(chat.Bold(l.Name), chat.Plain(" has new settings."))}
	lines = append(lines, lists.Map(changes, func(c season.Change) chat.Text { return chat.Plain(changeWords(c)) })...)
	if changed("missions", "maps") {
		lines = append(lines, l.schedule())
	}
	if changed(season.DaysSetting, season.PaceSetting) {
		lines = append(lines, l.roundLengthAdvice())
	}
	if len(l.State.Unfinished()) > 0 && changed("missions", "maps", "minutes", season.DaysSetting, season.PaceSetting, season.ValuesSetting, season.GameTieBreakSetting) {
		lines = append(lines, chat.Plain("Matches that are already paired keep their terms and their deadline. /league extend moves that."))
	}
	return chat.Say(lines...), nil
}

func changeWords(c season.Change) string {
	value := func(v string) string { return text.Clip(cmp.Or(v, none), longestValue) }
	return string(c.Setting) + ": " + value(c.From) + " → " + value(c.To)
}

func editWords(e season.Event) string {
	return "Changed " + strings.Join(lists.Map(e.Changes, changeWords), text.Dot) + "."
}
