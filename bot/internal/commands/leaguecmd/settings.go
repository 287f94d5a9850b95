package leaguecmd

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"umpire/app"
	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/internal/clock"
	"umpire/internal/lists"
	"umpire/internal/names"
)

const mostForcePoints = 99_999

// The options that creating and editing share. Discord allows all of /league 8,000 characters, so they are brief.
var (
	forceKinds     = []leagues.AllowedForces{leagues.ReadyMadeForces, leagues.PricedForces, leagues.AnyForces}
	missionsOption = commands.SuggestedOption("missions", "Missions to use in turn from round 1, with ; between")
	mapsOption     = commands.SuggestedOption("maps", "Maps to use in turn, with ; between (default: the dice pick)")
	rankByOption   = commands.SuggestedOption("rank-by", "The standings' tie-breaks in order, with ; between")
	listsOption    = commands.SuggestedOption("lists", "Any of hidden, approved and locked, or else open")
	cutOption      = numberOption("cut", "How many go on to a knockout")
	minutesOption  = numberOption("minutes", "Minutes a round, for a one-day event")
	capOption      = numberOption("cap", "The most players. Others wait for a place")
	boardsOption   = numberOption("boards", "The most games when two teams meet")
	playOption     = commands.WordOption("play", "Where games are played (default: either)", season.Online, season.Tables, season.Either)
	tiebreakOption = commands.WordOption(commands.TiebreakOption.Name, "What decides a game with level scores", commands.TiebreakOption.Values...)
	valuesOption   = commands.SuggestedOption(commands.ValuesOption.Name, "House values, as NAME=VALUE;NAME=VALUE")
)

func numberOption(name chat.OptionName, about string) chat.Option {
	return chat.Option{Name: name, About: about, Kind: chat.NumberOption}
}

// typedSettings changes a heading by the options that were given, and keeps the first that it could not read.
type typedSettings struct {
	*commands.Call
	err error
}

func (t *typedSettings) given(name chat.OptionName) bool { return t.Option(name) != "" }

// read sets a field from an option, if that was given.
func read[T any](t *typedSettings, name chat.OptionName, field *T, parse func(string) (T, error)) {
	if t.given(name) {
		value, err := parse(t.Option(name))
		*field, t.err = value, cmp.Or(t.err, err)
	}
}

func word[W ~string](typed string) (W, error) { return W(typed), nil }

// count reads a number that 0 takes away.
func (t *typedSettings) count(name chat.OptionName, field *int, most int) {
	read(t, name, field, func(typed string) (int, error) {
		if typed == "0" || names.Same(typed, none) {
			return 0, nil
		}
		return t.WholeNumber(name, 0, most)
	})
}

func (t *typedSettings) date(name chat.OptionName, field *time.Time) {
	read(t, name, field, func(string) (time.Time, error) { return typedDate(t.Call, name) })
}

func nameList(typed string) ([]string, error) {
	if names.Same(typed, none) {
		return nil, nil
	}
	return splitNames(typed), nil
}

func splitNames(list string) []string {
	typed := lists.Map(strings.FieldsFunc(list, func(r rune) bool { return r == ';' || r == ',' }), strings.TrimSpace)
	return lists.Filter(typed, func(name string) bool { return name != "" })
}

// withSettings gives a heading with the settings that were typed in place of its own.
func withSettings(c *commands.Call, l leagues.Heading) (leagues.Heading, error) {
	t, s := &typedSettings{Call: c}, &l.Settings
	read(t, "name", &l.Name, word)
	read(t, "format", &s.Format, word)
	t.count("rounds", &s.Rounds, season.MaxRounds)
	t.count(cutOption.Name, &s.Cut, season.MaxPlayers)
	t.count(capOption.Name, &s.Cap, season.MaxPlayers)
	t.count(boardsOption.Name, &s.Boards, season.MaxPlayers)
	read(t, "third-place", &s.ThirdPlace, strconv.ParseBool)
	read(t, "check-in", &s.CheckIn, strconv.ParseBool)
	read(t, "approve", &s.Approve, strconv.ParseBool)
	read(t, "win", &s.Win, season.ParsePoints)
	read(t, "draw", &s.Draw, season.ParsePoints)
	read(t, "loss", &s.Loss, season.ParsePoints)
	read(t, rankByOption.Name, &s.TieBreaks, season.ParseTieBreaks)
	read(t, missionsOption.Name, &s.Missions, nameList)
	read(t, mapsOption.Name, &s.Maps, nameList)
	read(t, playOption.Name, &s.Venue, word)
	read(t, listsOption.Name, &s.Lists, func(typed string) (season.ListRules, error) { return listRules(typed, s.Lists) })
	t.date("closes", &s.Closes)
	t.roundLength(&l)
	read(t, commands.PaceOption.Name, &l.Pace, word[app.Pace])
	read(t, "forces", &l.Forces.Allowed, word)
	if t.given("forces") && l.Forces.Allowed == leagues.ReadyMadeForces {
		l.Forces.Points = 0
	}
	t.count("points", &l.Forces.Points, mostForcePoints)
	read(t, factionsOption.Name, &l.Forces.Factions, nameList)
	read(t, tiebreakOption.Name, &l.Setup.Tiebreak, word)
	read(t, valuesOption.Name, &l.Values, func(typed string) (game.Values, error) {
		if names.Same(typed, none) {
			return nil, nil
		}
		return library.ParseValues(typed)
	})
	return l, t.err
}

// roundLength lets days take the place of minutes, and minutes of days.
func (t *typedSettings) roundLength(l *leagues.Heading) {
	if t.given("days") || t.given(minutesOption.Name) {
		l.RoundTime, l.Settings.Minutes = 0, 0
	}
	t.count(minutesOption.Name, &l.Settings.Minutes, season.MostMinutes)
	read(t, "days", &l.RoundTime, func(string) (time.Duration, error) {
		days, err := t.WholeNumber("days", 0, leagues.MostRoundDays)
		return time.Duration(days) * clock.Day, err
	})
}

var listRuleWords = []string{"hidden", "approved", "locked", "open"}

// listRules keeps the date on which lists are due.
func listRules(typed string, was season.ListRules) (season.ListRules, error) {
	rules := season.ListRules{Due: was.Due}
	for _, w := range strings.Fields(strings.NewReplacer(";", " ", ",", " ", "+", " ").Replace(names.Fold(typed))) {
		switch w {
		case "hidden", "hide":
			rules.Hidden = true
		case "approved", "approve", "approval":
			rules.Approve = true
		case "locked", "lock":
			rules.Lock = true
		case "open", none, "and":
		default:
			return rules, commands.Refusef("Lists can be hidden, approved or locked, with ; between, or else open. %s is none of those.%s",
				names.Quote(w), names.DidYouMean(w, listRuleWords))
		}
	}
	return rules, nil
}
