package leaguecmd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/text"
)

// suggest completes an option of a command that is about one league.
func suggest(c *commands.Call) (list []chat.Suggestion, err error) {
	if c.Focused == leagueOption.Name {
		return suggestLeagues(c)
	}
	l, err := whichLeague(c)
	if err != nil {
		return nil, err
	}
	switch c.Focused {
	case commands.ForceOption.Name:
		return suggestLeagueForces(c, l.Heading)
	case matchOption.Name:
		return l.matchSuggestions(), nil
	case teamOption.Name:
		return nameSuggestions(l.State.TeamNames), nil
	case clubOption.Name:
		return nameSuggestions(lists.Map(l.State.Entrants, func(e season.Entrant) string { return e.Club })), nil
	case territoryOption.Name:
		return call{c, l}.targetSuggestions()
	case approveListOption.Name:
		return nameSuggestions(append([]string{everyList}, lists.Map(l.UnreadLists(), l.Names.Of)...)), nil
	case missionsOption.Name, mapsOption.Name, rankByOption.Name, listsOption.Name, valuesOption.Name:
		return suggestSetting(c, l.Setup)
	default:
		return nameSuggestions(l.Names), nil
	}
}

func suggestLeagues(c *commands.Call) ([]chat.Suggestion, error) {
	all, err := c.Leagues.List(c.Server)
	return nameSuggestions(leagues.NamesOf(all)), err
}

func (l league) matchSuggestions() (list []chat.Suggestion) {
	for _, m := range slices.Backward(l.State.Matches) {
		if m.Result.Basis != season.Bye {
			list = append(list, chat.Suggestion{Label: text.Dotted(l.matchLine(m), tableWords(m)), Value: fmt.Sprint(m.ID)})
		}
	}
	return list
}

func nameSuggestions(all []string) []chat.Suggestion {
	return lists.Map(all, func(name string) chat.Suggestion { return chat.Suggestion{Label: name, Value: name} })
}

// suggestSetting completes an option of creating or editing, for a league whose games have that setup.
func suggestSetting(c *commands.Call, setup game.Setup) ([]chat.Suggestion, error) {
	switch c.Focused {
	case likeOption.Name:
		return suggestLeagues(c)
	case commands.MissionOption.Name:
		return c.SuggestMissions()
	case valuesOption.Name:
		return c.SuggestValues(setup), nil
	case missionsOption.Name:
		own, err := c.Library.List(library.Of(c.Actor(), game.MissionFile))
		return nextInList(c, slices.Concat(lists.Map(library.Catalogue().Missions, func(m game.MissionEntry) string { return m.Title }),
			lists.Map(own, func(l library.Label) string { return l.Name }))), err
	case factionsOption.Name:
		all, err := c.SuggestFactions()
		return nextInList(c, append(lists.Map(all, func(s chat.Suggestion) string { return s.Value }), leagues.AllBuiltIn)), err
	case rankByOption.Name:
		return nextInList(c, lists.Map(season.AllTieBreaks(), func(t season.TieBreak) string { return string(t) })), nil
	case listsOption.Name:
		return nextInList(c, listRuleWords), nil
	default:
		return suggestMapList(c, setup.Size)
	}
}

// nextInList offers each name after those that have been typed.
func nextInList(c *commands.Call, all []string) []chat.Suggestion {
	typed := c.Option(c.Focused)
	before := typed[:strings.LastIndexAny(typed, ";,")+1]
	if strings.HasPrefix(typed[len(before):], " ") {
		before += " "
	}
	return nameSuggestions(lists.Map(all, func(name string) string { return before + name }))
}

func suggestMapList(c *commands.Call, size game.Size) ([]chat.Suggestion, error) {
	typed := c.Option(c.Focused)
	before := typed[:strings.LastIndexAny(typed, ";,")+1]
	if last := typed[len(before):]; before != "" && (last == "" || last[0] == ' ') {
		before += " "
	}
	named, err := withoutMapLabels(c, before)
	if err != nil {
		return nil, err
	}
	earlier, err := c.Library.MapNames(c.Actor(), splitNames(named))
	if err != nil {
		return nil, err
	}
	for _, m := range leagues.BuiltInMaps(earlier) {
		size = cmp.Or(size, m.Size)
	}
	list, err := c.SuggestMaps(size)
	for i, s := range list {
		list[i] = chat.Suggestion{Label: before + s.Label, Value: named + s.Value}
	}
	return list, err
}

// withoutMapLabels puts names in place of labels in the start of a list, which ends with its separator.
func withoutMapLabels(c *commands.Call, start string) (string, error) {
	if !strings.Contains(start, text.Dot) {
		return start, nil
	}
	all, err := c.SuggestMaps("")
	separator := ","
	if strings.Contains(start, ";") {
		separator = ";" // A label may hold a comma.
	}
	items := strings.Split(strings.TrimRight(start, ";, "), separator)
	for i, item := range items {
		items[i] = commands.ValueOfOutdated(strings.TrimSpace(item), all)
	}
	return strings.Join(items, ";") + ";", err
}
