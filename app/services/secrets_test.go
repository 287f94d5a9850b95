package services_test

import (
	"encoding/json"
	"strings"
	"testing"

	"umpire/app"
	"umpire/app/apptest"
	"umpire/app/games"
	"umpire/app/library"
	"umpire/engine/game"
)

// secretOrders gives an order of each standing kind that is not its default.
func secretOrders(rules game.RulesetID) (orders []game.Order) {
	for _, option := range library.Ruleset(rules).Standing {
		if len(option.Values) > 1 {
			orders = append(orders, game.Order{Verb: game.SetStanding, Standing: game.StandingOrder{Kind: option.Kind, Value: option.Values[1]}})
		}
	}
	return orders
}

// known gives what someone can learn of a game.
func known(m apptest.Match, who app.Actor) string {
	g := m.Seen(who)
	var all []any
	add := func(part any, err error) {
		m.Must(err)
		all = append(all, part)
	}
	add([]any{g, g.View(), g.Choices(), g.Spectated().View()}, nil)
	add(g.Position())
	add(m.Games.Queue(g))
	add(m.Games.ReadNotices(g))
	add(m.Games.Clock(g.Game))
	add(m.Games.Get(g.ID))
	add(m.Games.Current(who))
	add(m.Games.History(g.ID, 0, g.Head.Number))
	add(m.Privacy.PersonalData(who.ID))
	ahead, err := m.Games.Ahead(g)
	add(ahead.View(), err)
	for _, u := range g.View().Units {
		add(g.Card(u.ID))
	}
	data, err := json.Marshal(all)
	m.Must(err)
	return string(data)
}

func TestSecretsChangeNothingThatOthersKnow(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	before := map[app.UserID]string{}
	viewers := []app.Actor{m.Waiter, m.Mover, cat, olga}
	for _, who := range viewers {
		known(m, who) // This reads any notices from the set-up.
		before[who.ID] = known(m, who)
	}
	for _, order := range secretOrders(m.Seen(cat).Rules) {
		equal(t, "secret", m.Play(m.Waiter, order).Secret, true)
	}
	m.Enqueue(m.Waiter, apptest.EndTurn())
	equal(t, "its owner has standing orders", len(m.Seen(m.Waiter).View().Standing) > 0, true)
	for _, who := range viewers {
		equal(t, who.Name+" learns something", known(m, who) != before[who.ID], who.ID == m.Waiter.ID)
	}
}

func TestTheDiceSecretWaitsForTheEndAndSecretOrdersForEver(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	m.Play(ann, secretOrders(m.Seen(ann).Rules)[0])
	refused(t, errOf(m.Games.Export(m.Seen(ann))), app.Forbidden)
	during := known(m, ann)
	m.Must(m.Games.Resign(m.From(bob), m.Seen(bob)))
	data, err := m.Games.Export(m.Seen(ann))
	m.Must(err)
	var export struct{ Secret string }
	m.Must(json.Unmarshal(data, &export))
	equal(t, "the secret was known in play", strings.Contains(during, export.Secret), false)
	equal(t, "the export has a secret order", strings.Contains(string(data), `"standing"`), false)
}

func TestASidesSecretsGoWithItsSeat(t *testing.T) {
	m := apptest.New(t).Match(ann, bob)
	m.Play(m.Waiter, secretOrders(m.Seen(ann).Rules)[0])
	left := m.Seen(m.Waiter)
	asked, err := m.Games.Substitute(m.From(olga), m.Seen(olga), games.Asking{Sure: true}, left.Viewer(), cat.Person)
	m.Must(err)
	equal(t, "before they are willing", m.Seen(cat).Viewer(), game.Nobody)
	m.Must(errOf(m.Games.Agree(m.From(cat), m.Seen(cat), asked.Number)))
	m.Enqueue(cat, apptest.EndTurn())
	equal(t, "the newcomer's standing orders", len(m.Seen(cat).View().Standing), 1)
	equal(t, "the leaver's", len(m.Seen(m.Waiter).View().Standing), 0)
	equal(t, "the newcomer's queue", m.Queued(m.Seen(cat)), 1)
	equal(t, "the queue through the leaver's old view", m.Queued(left), 0)
}
