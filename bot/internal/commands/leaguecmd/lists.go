package leaguecmd

import (
	"cmp"
	"fmt"
	"strings"

	"umpire/app/leagues"
	"umpire/app/leagues/season"
	"umpire/app/library"
	"umpire/bot/chat"
	"umpire/bot/internal/commands"
	"umpire/bot/internal/controls"
	"umpire/engine/game"
	"umpire/internal/lists"
	"umpire/internal/names"
	"umpire/internal/text"
)

// everyList is typed to approve all that wait.
const everyList = "all"

var approveListOption = commands.SuggestedOption("approve", "Whose list to approve, or all (organisers)")

func listsCommand() commands.Command {
	return command("lists", "Show what each player fields", forceLists,
		commands.SuggestedOption(guestOption.Name, "Whose units to show"),
		approveListOption, commands.SuggestedOption("reject", "Whose list to send back"), chat.Option{Name: "reason", About: "Why"},
		listsOption, chat.Option{Name: "due", About: "When lists are due (default: at the start)"})
}

func forceLists(c call) (chat.Reply, error) {
	approve, reject, ruled := c.Option(approveListOption.Name), c.Option("reject"), c.Option(listsOption.Name)+c.Option("due") != ""
	switch {
	case approve != "" && reject != "" || ruled && approve+reject != "":
		return chat.Reply{}, commands.Refusef("Do one thing at a time: approve, reject, or change the rules for lists.")
	case ruled:
		return forOrganisers("change the rules for lists", setListRules)(c)
	case names.Same(approve, everyList) && c.Names.Find(approve) == season.Nobody:
		return c.judge(leagues.Verdict{})
	case reject != "" && c.Option("reason") == "":
		return chat.Reply{}, commands.Refusef("Add the option reason, so that they know what to mend.")
	}
	p, err := c.playerCalled(cmp.Or(approve, reject, c.Option(guestOption.Name)))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case approve+reject != "":
		return c.judge(leagues.Verdict{Player: p, Reject: reject != "", Reason: c.Option("reason")})
	case p != season.Nobody:
		return c.oneList(p)
	}
	return c.allLists(1)
}

func setListRules(c call) (chat.Reply, error) {
	to, t := c.Editable(), &typedSettings{Call: c.Call}
	rules := &to.Settings.Lists
	read(t, listsOption.Name, rules, func(typed string) (season.ListRules, error) { return listRules(typed, *rules) })
	if t.date("due", &rules.Due); t.err != nil {
		return chat.Reply{}, t.err
	}
	return c.edit(to)
}

func (l league) listWords(list leagues.List) string {
	force, state := library.ForceWords(list.Force, list.Cost), ""
	switch {
	case list.Hidden:
		force = "hidden"
	case list.Force == "":
		force = "no list entered"
	case !list.Cost.Own && !strings.Contains(list.Force, list.Cost.Faction):
		force = text.Dotted(force, list.Cost.Faction)
	}
	switch {
	case list.State == season.Approved || list.State == season.Rejected:
		state = string(list.State)
	case list.State == season.Submitted && l.State.Lists.Approve:
		state = "awaiting approval"
	}
	return text.Dotted(force, state)
}

func (c call) allLists(page int) (chat.Reply, error) {
	reader, err := c.Leagues.ListReader(c.Actor(), c.League)
	if err != nil {
		return chat.Reply{}, err
	}
	players, _, turners := pageOf(c.State.Active(), page, func(page int) chat.ControlID { return controls.LeagueLists.ID(c.League.ID.Number, page) })
	reply := chat.Say(chat.Join(chat.Bold(c.Name), chat.Plain(" · Lists")), c.listTerms(c.Clock.Now()))
	var readable []chat.Item
	for _, p := range players {
		list := c.ListAs(reader, p)
		reply.Text = chat.Lines(reply.Text, chat.Join(chat.Bold(c.Names.Of(p)), chat.Plain(text.Dot+c.listWords(list))))
		if list.Force != "" {
			readable = append(readable, chat.Item{Value: fmt.Sprint(p), Label: c.Names.Of(p), Detail: list.Force})
		}
	}
	if len(players) == 0 {
		reply.Text = chat.Lines(reply.Text, chat.Plain("Nobody has joined yet."))
	}
	if waiting := lists.Filter(c.UnreadLists(), reader.Sees); len(waiting) > 1 && c.isOrganiser() {
		turners = append(turners, c.approveButton(fmt.Sprintf("Approve all %d", len(waiting)), season.Nobody))
	}
	reply.Rows = append(controls.Menu("Read a list", controls.LeagueList.ID(c.League.ID.Number), readable), controls.Rows(turners...)...)
	return reply, nil
}

func (l league) approveButton(label string, p season.Player) chat.Button {
	return controls.Button(label, chat.Primary, controls.LeagueApprove.ID(l.ID.Number, p, len(l.State.Log)))
}

func (c call) oneList(p season.Player) (chat.Reply, error) {
	found, err := c.Leagues.ListOf(c.Actor(), c.League, p)
	reader, readerErr := c.Leagues.ListReader(c.Actor(), c.League)
	if err := cmp.Or(err, readerErr); err != nil {
		return chat.Reply{}, err
	}
	list := c.ListAs(reader, p)
	units := lists.Map(found.Units, func(u game.UnitReport) string {
		return text.Dotted(u.Name, text.Count(u.Models, "model"), library.Points(u.Points))
	})
	cards := lists.Map(found.Cards, func(card game.Card) string { return card.Title + "\n  " + strings.Join(card.Lines, "\n  ") + "\n" })
	reply := chat.Say(chat.Join(chat.Bold(c.Names.Of(p)), chat.Plain(text.Dot+c.listWords(list))), chat.Line(strings.Join(units, "\n")))
	reply.Files = []chat.File{{Name: "cards.txt", Data: []byte(strings.Join(cards, "\n"))}}
	if list.State == season.Rejected && (p == c.Player(c.From.ID) || c.isOrganiser()) {
		note, err := c.Leagues.NoteFor(reader, c.League, c.lastEvent(season.ListRejected, p))
		if reply.Text = chat.Lines(reply.Text, reasonWords(note)); err != nil {
			return chat.Reply{}, err
		}
	}
	buttons := []chat.Button{controls.Button("All lists", chat.Quiet, controls.LeagueLists.ID(c.League.ID.Number, 1))}
	if c.State.Lists.Approve && list.State == season.Submitted && c.isOrganiser() {
		buttons = append([]chat.Button{c.approveButton("Approve", p)}, buttons...)
	}
	reply.Rows = controls.Rows(buttons...)
	return reply, nil
}

func reasonWords(note leagues.Note) chat.Text {
	if note.Reason == "" {
		return nil
	}
	return chat.Plainf("Reason: “%s”", note.Reason)
}

func (c call) judge(v leagues.Verdict) (chat.Reply, error) {
	after, judged, err := c.Leagues.JudgeLists(c.Req(), c.League, v)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Say(chat.Plainf("Approved: %s.", c.SomeNames(judged)))
	if v.Reject {
		reply = chat.Say(chat.Plainf("The list of %s is rejected. They can enter another.", c.SomeNames(judged)))
	}
	if left := after.UnreadLists(); len(left) > 0 {
		reply.Text = chat.Lines(reply.Text, chat.Plainf("Still to approve: %s.", c.SomeNames(left)))
		reply.Rows = controls.Rows(controls.Button("Read lists", chat.Quiet, controls.LeagueLists.ID(c.League.ID.Number, 1)))
	}
	return reply, nil
}
