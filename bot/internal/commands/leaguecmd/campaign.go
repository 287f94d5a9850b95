package leaguecmd

import (
	"fmt"
	"slices"
	"strings"

	"umpire/app/leagues/season"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
)

var territoryOption = commands.SuggestedOption("territory", "The territory to attack, or none to take your order back (default: pick from a menu)")

func campaignCommands() []commands.Command {
	return []commands.Command{
		leagueCommand("campaign attack", "Choose the territory that you attack in the next round", inCampaign(attack), territoryOption, entrantOption, guestOption),
		leagueCommand("campaign map", "Show who holds each territory", inCampaign(func(c call) (chat.Reply, error) { return c.campaignMap(1), nil })),
	}
}

func inCampaign(run handler) handler {
	return func(c call) (chat.Reply, error) {
		switch {
		case c.State.Format != season.Campaign:
			return chat.Reply{}, commands.Refusef("%s is not a campaign. An organiser makes one with /league create format:campaign.", c.Name)
		case c.State.Map() == nil:
			return chat.Reply{}, commands.Refusef("%s has no map until it starts, when each player is given their territories.", c.Name)
		}
		return run(c)
	}
}

// takesOrders reports whether a campaign has a round to come.
func (l league) takesOrders() bool {
	return l.State.Format == season.Campaign && l.State.Stage == season.Running && !l.State.InLastRound()
}

func (l league) attackButton() chat.Button {
	return controls.Button("Choose an attack", chat.Primary, controls.CampaignTargets.ID(l.ID.Number))
}

func (l league) holderWords(t season.Territory) string {
	if t.Holder == season.Nobody {
		return "unclaimed"
	}
	return "held by " + l.Names.Of(t.Holder)
}

func (c call) targetSuggestions() ([]chat.Suggestion, error) {
	p, err := c.subject()
	if err != nil {
		return nil, err
	}
	return lists.Map(c.State.Targets(p), func(t season.Territory) chat.Suggestion {
		return chat.Suggestion{Label: text.Dotted(t.Name, c.holderWords(t), c.scenarioWords(t.Scenario)), Value: t.Name}
	}), nil
}

func attack(c call) (chat.Reply, error) {
	p, err := c.subject()
	typed := c.Option(territoryOption.Name)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case typed == "":
		return c.targets(p)
	case names.Same(typed, none):
		return c.attack(p, 0)
	}
	target, err := c.State.FindTerritory(typed)
	targets := c.State.Targets(p)
	switch {
	case err != nil && len(targets) == 0:
		return chat.Reply{}, err
	case len(targets) == 0 || slices.ContainsFunc(targets, func(t season.Territory) bool { return t.ID == target }):
		return c.attack(p, target)
	}
	choices := lists.Map(targets[:min(len(targets), reportsNamed)], func(t season.Territory) string { return t.Name })
	return chat.Reply{}, commands.Refusef("%s cannot be attacked: it must be a territory beside one of yours. Try %s.", names.Quote(typed), names.Or(choices))
}

func (c call) targets(p season.Player) (chat.Reply, error) {
	if !c.takesOrders() {
		return chat.Reply{}, commands.Refusef("%s has no round left to attack in.", c.Name)
	}
	reply := chat.Say(chat.Plainf("Where will %s attack in round %d?", c.Names.Of(p), c.State.Round+1))
	if target := c.State.Entrant(p).Target; target != 0 {
		reply.Text = chat.Lines(reply.Text, chat.Plainf("The order so far: %s.", c.State.TerritoryName(target)))
	}
	reply.Files = poster{c.Poster}.formatPictures(c.league)
	reply.Rows = controls.Menu("Pick a territory", controls.CampaignAttack.ID(c.League.ID.Number, p), lists.Map(c.State.Targets(p), func(t season.Territory) chat.Item {
		return chat.Item{Value: fmt.Sprint(t.ID), Label: t.Name, Detail: text.Dotted(c.holderWords(t), c.scenarioWords(t.Scenario))}
	}))
	return reply, nil
}

func (c call) attack(p season.Player, target season.TerritoryID) (chat.Reply, error) {
	if err := c.Leagues.Attack(c.Req(), c.League, p, target); err != nil {
		return chat.Reply{}, err
	}
	if target == 0 {
		return chat.Say(chat.Plainf("%s has no order now, so Umpire will pick their battle.", c.Names.Of(p))), nil
	}
	t := c.State.Map()[target-1]
	return chat.Say(
		chat.Plainf("%s will attack %s in round %d.", c.Names.Of(p), t.Name, c.State.Round+1),
		chat.Plainf("It is %s, and is played as %s.", c.holderWords(t), c.scenarioWords(t.Scenario)),
		chat.Plain("Each player has one battle a round, so where orders clash, some give way."),
	), nil
}

func (c call) campaignMap(page int) chat.Reply {
	held := map[season.Player][]string{}
	var holders []season.Player
	for _, t := range c.State.Map() {
		if held[t.Holder] == nil {
			holders = append(holders, t.Holder)
		}
		held[t.Holder] = append(held[t.Holder], t.Name)
	}
	shown, _, buttons := pageOf(holders, page, func(page int) chat.ControlID { return controls.CampaignMap.ID(c.League.ID.Number, page) })
	reply := chat.Say(chat.Join(chat.Bold(c.Name), chat.Plain(" · "+c.Progress()), c.deadline()))
	for _, p := range shown {
		who := "Unclaimed"
		if p != season.Nobody {
			who = c.Names.Of(p)
		}
		reply.Text = chat.Lines(reply.Text, chat.Join(chat.Bold(who), chat.Plain(text.Dot+strings.Join(held[p], ", "))))
	}
	if c.takesOrders() {
		if me := c.Player(c.From.ID); me != season.Nobody && c.State.Entrant(me).Target != 0 {
			reply.Text = chat.Lines(reply.Text, chat.Plainf("Your next attack: %s.", c.State.TerritoryName(c.State.Entrant(me).Target)))
		}
		buttons = append(buttons, c.attackButton())
	}
	reply.Files, reply.Rows = poster{c.Poster}.formatPictures(c.league), controls.Rows(buttons...)
	return reply
}

// spoilsWords says what a battle's result does to the map.
func (l league) spoilsWords(m season.Match, r season.Result) string {
	switch {
	case m.Territory == 0:
	case r.Winner == season.WinFor(game.Red):
		return fmt.Sprintf(" %s takes %s.", l.Names.Of(m.Players.Red), l.State.TerritoryName(m.Territory))
	case r.Winner == season.WinFor(game.Blue) && m.From != 0:
		return fmt.Sprintf(" %s takes %s.", l.Names.Of(m.Players.Blue), l.State.TerritoryName(m.From))
	}
	return ""
}
